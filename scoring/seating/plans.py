"""Draws a night's rounds, either mixed so that everyone meets new people, or by the standings."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product, zip_longest
from random import Random

from .designs import design
from .rounds import TABLE_SIZE, Round, count_repeats, in_fours, meetings, seated
from .search import reduce_repeats
from .winds import balance_winds

MAX_PLAYERS = 200
MAX_ROUNDS = 30


def mixed_rounds(
    players: Sequence[int],
    rounds: int,
    *,
    played: Sequence[Round] = (),
    draft: Sequence[Round] = (),
    seed: int = 0,
) -> list[Round]:
    """The next `rounds` rounds for `players`, with as few repeats as we can find.

    `draft` is an earlier plan for those rounds, perhaps for other players. What still fits of it is kept.
    """
    random = Random(seed)  # noqa: S311
    constructed = [
        [[players[number] for number in table] for table in tables]
        for tables in design(len(players) - len(players) % TABLE_SIZE)
    ]
    starts = [_fitted(start[:rounds], rounds, players, played, random) for start in (draft, constructed)]
    start = min(starts if draft else starts[1:], key=lambda start: count_repeats([*played, *start]))
    return balance_winds(reduce_repeats(start, played=played, random=random), played=played)


def standings_round(ranked: Sequence[int], *, played: Sequence[Round] = (), seed: int = 0) -> Round:
    """One round that seats neighbours in `ranked` together, passing over those who have met."""
    random = Random(seed)  # noqa: S311
    tables = _grouped_by_rank(in_fours(_playing(ranked, played, random)), ranked, played)
    rounds = [_grouped_by_rank(reduce_repeats([tables], played=played, random=random)[0], ranked, played)]
    return sorted(balance_winds(rounds, played=played)[0], key=lambda table: min(map(ranked.index, table)))


def _playing(players: Sequence[int], before: Sequence[Round], random: Random) -> list[int]:
    """Returns who plays. Those who have played most sit out, so that a late arrival need not wait."""
    matches = Counter(player for tables in before for player in seated(tables))
    turns = sorted(players, key=lambda player: (-matches[player], random.random()))
    sitting_out = turns[: len(players) % TABLE_SIZE]
    return [player for player in players if player not in sitting_out]


def _fitted(
    draft: Sequence[Round], rounds: int, players: Sequence[int], played: Sequence[Round], random: Random
) -> list[Round]:
    """Fits the draft to these players by filling its empty seats, and adds random rounds if it is short."""
    fitted: list[Round] = []
    for _, tables in zip_longest(range(rounds), draft):
        playing = set(_playing(players, [*played, *fitted], random))
        kept = [[player for player in table if player in playing] for table in tables or ()]
        kept = sorted(kept, key=len, reverse=True)[: len(playing) // TABLE_SIZE]
        waiting = sorted(playing.difference(seated(kept)))
        random.shuffle(waiting)
        for table in kept:
            table.extend(waiting.pop() for _ in range(TABLE_SIZE - len(table)))
        fitted.append(kept + in_fours(waiting))
    return fitted


def _grouped_by_rank(tables: Round, ranked: Sequence[int], played: Sequence[Round]) -> Round:
    """Swaps players while that lessens the repeats or, with as many repeats, the gaps in rank."""
    met, repeat_cost = meetings(played), 6 * len(ranked) ** 2
    cost = {
        a: {b: (i - j) ** 2 + repeat_cost * met[min(a, b), max(a, b)] for j, b in enumerate(ranked)}
        for i, a in enumerate(ranked)
    }

    def saving(table: list[int], seat: int, joining: int) -> int:
        before, after = cost[table[seat]], cost[joining]
        a, b, c = table[seat - 1], table[seat - 2], table[seat - 3]
        return before[a] + before[b] + before[c] - after[a] - after[b] - after[c]

    improved = True
    while improved:
        improved = False
        for (one, other), i, j in product(combinations(tables, 2), range(TABLE_SIZE), range(TABLE_SIZE)):
            if saving(one, i, other[j]) + saving(other, j, one[i]) > 0:
                one[i], other[j], improved = other[j], one[i], True
    return tables
