"""Draws a night's rounds, either mixed so that everyone meets new people, or by the standings."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product, zip_longest
from operator import itemgetter
from random import Random

from .designs import design
from .layouts import Layout, table_sizes
from .movement import spread_over_tables
from .odd_tables import share_odd_tables
from .rounds import TABLE_SIZE, Round, at_tables, count_repeats, meetings, seated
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
    layout: Layout | None = None,
) -> list[Round]:
    """The next `rounds` rounds for `players`, with as few repeats as we can find.

    `draft` is an earlier plan for those rounds, perhaps for other players. What still fits of it is kept.
    """
    random, layout = Random(seed), layout or table_sizes(len(players))  # noqa: S311
    constructed = [
        [[players[number] for number in table] for table in tables]
        for tables in design(sum(layout) - sum(layout) % TABLE_SIZE)
    ]
    starts = [_fitted(start, rounds, players, layout, played, random) for start in (draft, constructed)]
    start = min(starts if draft else starts[1:], key=lambda start: count_repeats([*played, *start]))
    mixed = reduce_repeats(share_odd_tables(start, played=played), played=played, random=random)
    return balance_winds(spread_over_tables(mixed, played=played, random=random), played=played)


def standings_round(
    ranked: Sequence[int], *, played: Sequence[Round] = (), seed: int = 0, layout: Layout | None = None
) -> Round:
    """One round that seats neighbours in `ranked` together, passing over those who have met."""
    random, layout = Random(seed), layout or table_sizes(len(ranked))  # noqa: S311
    tables = _grouped_by_rank(at_tables(_playing(ranked, layout, played, random), layout), ranked, played)
    rounds = [_grouped_by_rank(reduce_repeats([tables], played=played, random=random)[0], ranked, played)]
    return sorted(balance_winds(rounds, played=played)[0], key=lambda table: min(map(ranked.index, table)))


def _playing(players: Sequence[int], layout: Layout, before: Sequence[Round], random: Random) -> list[int]:
    """Returns who plays. Those who have played most sit out, so that a late arrival need not wait."""
    matches = Counter(player for tables in before for player in seated(tables))
    turns = sorted(players, key=lambda player: (-matches[player], random.random()))
    sitting_out = set(turns[: len(players) - sum(layout)])
    return [player for player in players if player not in sitting_out]


def _fitted(
    draft: Sequence[Round],
    rounds: int,
    players: Sequence[int],
    layout: Layout,
    played: Sequence[Round],
    random: Random,
) -> list[Round]:
    """Fits the draft to these players by filling its empty seats, and adds random rounds if it is short."""
    fitted: list[Round] = []
    for _, tables in zip_longest(range(rounds), draft[:rounds]):
        playing = set(_playing(players, layout, [*played, *fitted], random))
        kept = [[player for player in table if player in playing] for table in tables or ()]
        kept += [[] for _size in layout]
        # The fullest tables get the most seats, and keep their order in the room.
        fullest = sorted(range(len(kept)), key=lambda number: -len(kept[number]))
        sizes = dict(sorted(zip(fullest, layout, strict=False)))
        seats = [(kept[number][:size], size) for number, size in sizes.items()]
        waiting = sorted(playing.difference(*(table for table, _size in seats)))
        random.shuffle(waiting)
        fitted.append([table + [waiting.pop() for _ in range(size - len(table))] for table, size in seats])
    return fitted


def _grouped_by_rank(tables: Round, ranked: Sequence[int], played: Sequence[Round]) -> Round:
    """Swaps players while that lessens the repeats or, with as many repeats, the gaps in rank."""
    met, repeat_cost = meetings(played), 6 * len(ranked) ** 2
    cost = {
        a: {b: (i - j) ** 2 + repeat_cost * met[min(a, b), max(a, b)] for j, b in enumerate(ranked)}
        for i, a in enumerate(ranked)
    }

    def saving(table: list[int], seat: int, joining: int) -> int:
        leaving, at_table = table[seat], itemgetter(*table)
        return int(sum(at_table(cost[leaving])) - sum(at_table(cost[joining])) + cost[joining][leaving])

    improved = True
    while improved:
        improved = False
        for one, other in combinations(tables, 2):
            for i, j in product(range(len(one)), range(len(other))):
                if saving(one, i, other[j]) + saving(other, j, one[i]) > 0:
                    one[i], other[j], improved = other[j], one[i], True
    return tables
