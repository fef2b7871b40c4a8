"""Defines a round, and counts the meetings in several."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice

TABLE_SIZE = 4

Round = list[list[int]]


def in_fours(players: Sequence[int]) -> Round:
    return [list(players[first : first + TABLE_SIZE]) for first in range(0, len(players), TABLE_SIZE)]


def at_tables(players: Iterable[int], sizes: Iterable[int]) -> Round:
    line = iter(players)
    return [list(islice(line, size)) for size in sizes]


def seated(tables: Round) -> list[int]:
    return [player for table in tables for player in table]


def swapped(tables: Round, first: int, second: int) -> Round:
    exchange = {first: second, second: first}
    return [[exchange.get(player, player) for player in table] for table in tables]


def meetings(rounds: Iterable[Round]) -> Counter[tuple[int, int]]:
    """How often each pair, lower number first, shares a table."""
    return Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))


def count_repeats(rounds: Iterable[Round]) -> int:
    return sum(times - 1 for times in meetings(rounds).values())
