"""Which concealed tiles are complete, in what ways, and on which tiles they wait.

No group spans two suits, and one suit can form melds in only a few thousand ways. So these are listed
once, and a hand is looked up suit by suit instead of searched.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from .groups import CLOSED_CHOWS, CLOSED_PUNGS, PAIRS, SINGLES, Group
from .notation import HONOURS, KINDS, MAJORS, NUMBER_SUITS, Tile

MAX_MELDS = 4

Split = tuple[Group, ...]
Bag = int
"""How many of each kind, a byte for each, so that + and - add and remove tiles."""

_ONE = tuple(1 << 8 * tile for tile in KINDS)
_ORPHANS = frozenset(MAJORS)


def bag_of(tiles: Iterable[Tile]) -> Bag:
    return sum(map(_ONE.__getitem__, tiles))


class _Suit(NamedTuple):
    tiles: range
    mask: Bag
    melds: dict[Bag, list[Split]]
    """Tiles that form melds and nothing else, with each way in which they do."""
    with_pair: set[Bag]
    """Tiles that form melds and one pair."""


@cache
def _suits() -> tuple[_Suit, ...]:
    return tuple(map(_list_suit, (*NUMBER_SUITS, HONOURS)))


def _list_suit(tiles: range) -> _Suit:
    bags = {meld: bag_of(meld.tiles) for meld in (*CLOSED_PUNGS, *CLOSED_CHOWS) if meld.tiles[0] in tiles}
    melds = defaultdict(list)
    for count in range(MAX_MELDS + 1):
        for split in combinations_with_replacement(bags, count):
            melds[sum(map(bags.__getitem__, split))].append(split)
    pairs = [2 * _ONE[tile] for tile in tiles]
    return _Suit(tiles, 0xFF * bag_of(tiles), dict(melds), {bag + pair for bag in melds for pair in pairs})


def splits(bag: Bag, winning: Tile) -> list[Split]:
    """Every way in which the winning tile makes these tiles into melds and a pair."""
    bag += _ONE[winning]
    found: list[Split] = [()]
    pairs = 0
    for tiles, mask, melds, _ in _suits():
        if part := bag & mask:
            ways = melds.get(part)
            if ways is None:
                pairs += 1
                ways = [
                    (*split, PAIRS[tile])
                    for tile in tiles
                    if (rest := part - 2 * _ONE[tile]) in melds
                    for split in melds[rest]
                ]
            found = [split + way for split in found for way in ways]
    return found if pairs == 1 else []


def waits(bag: Bag) -> list[Tile]:
    """The kinds that would make these tiles into melds and a pair."""
    match [(suit, part) for suit in _suits() if (part := bag & suit.mask) not in suit.melds]:
        case [(suit, part)]:
            return [tile for tile in suit.tiles if part + _ONE[tile] in suit.with_pair]
        case [first, second]:
            return [
                tile
                for (suit, part), (other, other_part) in ((first, second), (second, first))
                if other_part in other.with_pair
                for tile in suit.tiles
                if part + _ONE[tile] in suit.melds
            ]
    return []


def seven_pairs(concealed: Sequence[Tile]) -> dict[Tile, Split]:
    kinds = set(concealed)
    if len(kinds) != 7:
        return {}
    unpaired = [tile for tile in kinds if concealed.count(tile) == 1]
    return {unpaired[0]: tuple(PAIRS[tile] for tile in sorted(kinds))} if len(unpaired) == 1 else {}


def thirteen_orphans(concealed: Sequence[Tile]) -> dict[Tile, Split]:
    if not _ORPHANS.issuperset(concealed):
        return {}
    completed = {winning: (*concealed, winning) for winning in MAJORS}
    return {
        winning: tuple(PAIRS[tile] if tiles.count(tile) == 2 else SINGLES[tile] for tile in MAJORS)
        for winning, tiles in completed.items()
        if _ORPHANS.issubset(tiles)
    }


WITHOUT_MELDS = {"seven_pairs": seven_pairs, "thirteen_orphans": thirteen_orphans}
"""Other shapes, by their item's key. From 13 concealed tiles, each gives its split for every winning tile."""
