"""Shares out the places at tables of three or five, so that the same people do not always get them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .rounds import TABLE_SIZE, Round, meetings, seated, swapped


def odd_turns(rounds: Iterable[Round]) -> Counter[int]:
    """How often each player sits at a table that is not of four."""
    return Counter(player for tables in rounds for player in _at_odd_tables(tables))


def share_odd_tables(rounds: Sequence[Round], *, played: Sequence[Round]) -> list[Round]:
    """In each round, whoever has had more such turns changes places with someone who has had fewer."""
    shared: list[Round] = []
    for tables in rounds:
        turns, met = odd_turns([*played, *shared]), meetings([*played, *shared])
        while swap := _fairer_swap(tables, turns, met):
            tables = swapped(tables, *swap)
        shared.append(tables)
    return shared


def _fairer_swap(tables: Round, turns: Counter[int], met: Counter[tuple[int, int]]) -> tuple[int, int] | None:
    """Of the swaps that even out the turns most, the one that brings together the fewest who have met."""
    table_of = {player: table for table in tables for player in table}

    def repeats(joining: int, leaving: int) -> int:
        return sum(
            met[min(joining, mate), max(joining, mate)] for mate in table_of[leaving] if mate != leaving
        )

    odd = _at_odd_tables(tables)
    others = [player for player in table_of if player not in odd]
    return min(
        ((one, other) for one in odd for other in others if turns[one] > turns[other]),
        key=lambda swap: (turns[swap[1]] - turns[swap[0]], repeats(*swap) + repeats(*swap[::-1])),
        default=None,
    )


def _at_odd_tables(tables: Round) -> list[int]:
    return seated([table for table in tables if len(table) != TABLE_SIZE])
