"""Which concealed tiles are complete, in what ways, and on which tiles they wait.

No group spans two suits, and one suit can form melds in only a few thousand ways. So these are listed
once, and a hand is looked up suit by suit instead of searched.
"""

from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from .groups import CLOSED_CHOWS, CLOSED_PUNGS, PAIRS, Group
from .notation import HONOURS, KINDS, NUMBER_SUITS, Tile

MAX_MELDS = 4

Split = tuple[Group, ...]
Bag = int
"""How many there are of each kind, in a hex digit for each, so that + and - add and remove tiles."""

_ONE = tuple(16**tile for tile in KINDS)
_ONE_SUIT = 16**9 - 1
_EIGHT_OF_EACH: Bag = 8 * sum(_ONE)


def bag_of(tiles: Iterable[Tile]) -> Bag:
    bag = 0
    for tile in tiles:
        bag += _ONE[tile]
    return bag


def kinds_short(bag: Bag, part: Bag) -> int:
    """Of how many kinds the bag has fewer than the part. Each borrows from an eight added to its digit."""
    return len(KINDS) - ((bag + _EIGHT_OF_EACH - part) & _EIGHT_OF_EACH).bit_count()


def lowest_in(bag: Bag) -> Tile:
    return ((bag & -bag).bit_length() - 1) // 4


class _Suit(NamedTuple):
    """Its bags are shifted down to start at the suit's first tile."""

    tiles: range
    shift: int
    melds: dict[Bag, list[Split]]
    """Tiles that form melds and nothing else, with each way in which they do."""
    with_pair: dict[Bag, tuple[int, ...]]
    """Tiles that form melds and one pair, with each place in the suit where the pair can be."""


@cache
def _suits() -> tuple[_Suit, ...]:
    return tuple(map(_list_suit, (*NUMBER_SUITS, HONOURS)))


def _list_suit(tiles: range) -> _Suit:
    shift = 4 * tiles.start
    bags = {m: bag_of(m.tiles) >> shift for m in (*CLOSED_PUNGS, *CLOSED_CHOWS) if m.tiles[0] in tiles}
    melds = defaultdict(list)
    for count in range(MAX_MELDS + 1):
        for split in combinations_with_replacement(bags, count):
            melds[sum(map(bags.__getitem__, split))].append(split)
    return _Suit(tiles, shift, dict(melds), _add_a_pair(frozenset(melds), len(tiles)))


@cache
def _add_a_pair(melds: frozenset[Bag], kinds: int) -> dict[Bag, tuple[int, ...]]:
    """Cached so that the three suits of numbers share one list."""
    with_pair: dict[Bag, tuple[int, ...]] = {}
    for place, bag in product(range(kinds), melds):
        paired = bag + 2 * _ONE[place]
        with_pair[paired] = (*with_pair.get(paired, ()), place)
    return with_pair


def splits(bag: Bag, winning: Tile) -> list[Split]:
    """Every way in which the winning tile makes these tiles into melds and a pair."""
    bag += _ONE[winning]
    by_suit = []
    pairs = 0
    for tiles, shift, melds, with_pair in _suits():
        part = bag >> shift & _ONE_SUIT
        ways = melds.get(part)
        if ways is None:
            pairs += 1
            ways = [
                (*split, PAIRS[tiles[place]])
                for place in with_pair.get(part, ())
                for split in melds[part - 2 * _ONE[place]]
            ]
        by_suit.append(ways)
    return [m + p + s + z for m, p, s, z in product(*by_suit)] if pairs == 1 else []


def waits(bag: Bag) -> list[Tile]:
    """The kinds that would make these tiles into melds and a pair."""
    unfinished = [
        (suit, part) for suit in _suits() if (part := bag >> suit.shift & _ONE_SUIT) not in suit.melds
    ]
    if len(unfinished) == 1:
        [(suit, part)] = unfinished
        return _completing(suit, part, suit.with_pair)
    found = []
    if len(unfinished) == 2:
        for (suit, part), (other, other_part) in (unfinished, unfinished[::-1]):
            if other_part in other.with_pair:
                found += _completing(suit, part, suit.melds)
    return found


def _completing(suit: _Suit, part: Bag, complete: Container[Bag]) -> list[Tile]:
    return [tile for place, tile in enumerate(suit.tiles) if part + _ONE[place] in complete]
