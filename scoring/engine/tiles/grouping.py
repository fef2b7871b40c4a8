"""Divides a hand into groups, in every way that it can be read."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ..deal import Outcome
from ..patterns.special_shapes import Candidate, SpecialShape, candidates_among, melds_of
from ..situation import Situation
from ..traits import SUITS, Trait, Traits, how_many
from .groups import CLOSED_CHOWS, CLOSED_PUNGS, PAIRS, RON_PUNGS, SINGLES, Group
from .hand import COPIES, Tiles
from .notation import KINDS, Tile
from .reading import Reading
from .shapes import MAX_MELDS, Bag, Split, bag_of, splits, waits

_ALIKE = {1: SINGLES, 2: PAIRS, 3: CLOSED_PUNGS, 4: CLOSED_PUNGS}
_HOW_MANY = [[how_many(chows=c, sets=s) for s in range(MAX_MELDS + 1)] for c in range(MAX_MELDS + 1)]
# A member of an enum is slow to look up, and these are needed for every reading.
_CHOW, _SET, _PAIR_WAIT, _ONLY_TILE, _MIXED_SUITS = map(
    int, (Trait.CHOW, Trait.SET, Trait.PAIR_WAIT, Trait.ONLY_TILE, Trait.MIXED_SUITS)
)
_OTHER_ENDS = [
    {
        chow: other
        for chow in CLOSED_CHOWS
        for end, other in ((chow.tiles[0], chow.tiles[2] + 1), (chow.tiles[2], chow.tiles[0] - 1))
        if end == winning and other // 9 == end // 9
    }
    for winning in KINDS
]
"""By winning tile: each chow that it ends, with the tile that the other two also waited on."""


def losers_reading(hand: Tiles, situation: Situation) -> Reading:
    """Three or four alike are a closed pung, and two a pair. Chows are worth nothing."""
    split = tuple(_ALIKE[copies][tile] for tile, copies in Counter(hand.concealed).items())
    return _reading(hand, situation, split, None, situation.traits)


def readings_of(
    hand: Tiles, winning: Tile, situation: Situation, shapes: Iterable[SpecialShape]
) -> list[Reading]:
    """Gives a reading for each way to split the hand, and each group that could take the winning tile.

    There is none if the tiles are not a win.
    """
    return readings_among(candidates_among(shapes, hand, situation), hand, winning, situation)


def readings_among(
    candidates: Sequence[Candidate], hand: Tiles, winning: Tile, situation: Situation
) -> list[Reading]:
    bag = bag_of(hand.concealed)
    ordinary = splits(bag, winning)
    special = {each.shape: split for each in candidates if (split := each[winning])} if candidates else {}
    if not (ordinary or special):
        return []
    traits = situation.traits | (_ONLY_TILE if _waits_on_one(hand, winning, bag, ordinary, candidates) else 0)
    readings = []
    for split in ordinary:
        places = [group for group in split if winning in group.tiles]
        for place in dict.fromkeys(places):
            if place is PAIRS[winning]:
                readings.append(_reading(hand, situation, split, place, traits | _PAIR_WAIT))
            elif place is not CLOSED_PUNGS[winning] or situation.won_by is Outcome.TSUMO:
                readings.append(_reading(hand, situation, split, place, traits))
            elif len(places) == 1:
                # A ron opens the pung that it completes, unless the tile can go into a chow instead.
                readings.append(
                    _reading(hand, situation, _opened(split, winning), RON_PUNGS[winning], traits)
                )
    # Shapes with the same melds are all earned at once, as seven pairs and all pair honours are.
    by_melds: dict[Split, set[object]] = {}
    for shape, split in special.items():
        by_melds.setdefault(melds_of(split), set()).add(shape.pattern)
    for split in dict.fromkeys(special.values()) if special else ():
        met = by_melds[melds_of(split)]
        is_opened = situation.won_by is Outcome.RON and sum(winning in group.tiles for group in split) == 1
        groups = _opened(split, winning) if is_opened else split
        readings.append(_reading(hand, situation, groups, None, traits | Trait.SPECIAL_SHAPE, met))
    return readings


def _waits_on_one(
    hand: Tiles, winning: Tile, bag: Bag, ordinary: list[Split], candidates: Sequence[Candidate]
) -> bool:
    """Whether the hand waited on one kind only. A kind of which it holds all four does not count."""
    held = hand.held
    # A wait at both ends of a chow is the commonest, and needs no search.
    for group in ordinary[0] if ordinary else ():
        if (other := _OTHER_ENDS[winning].get(group)) is not None and held.count(other) < COPIES:
            return False
    for tile in waits(bag):
        if tile != winning and held.count(tile) < COPIES:
            return False
    return not candidates or not any(
        tile != winning and each[tile] and held.count(tile) < COPIES for each in candidates for tile in KINDS
    )


def _opened(split: Split, winning: Tile) -> Split:
    return tuple([RON_PUNGS[winning] if group is CLOSED_PUNGS[winning] else group for group in split])


def _reading(
    hand: Tiles,
    situation: Situation,
    split: Split,
    place: Group | None,
    traits: Traits,
    shapes: Collection[object] = (),
) -> Reading:
    groups = hand.melds + split
    chows = sets = 0
    for group in groups:
        traits |= group.traits
        if group.traits & _CHOW:
            chows += 1
        elif group.traits & _SET:
            sets += 1
    traits |= _HOW_MANY[chows][sets]
    if (traits & SUITS).bit_count() > 1:
        traits |= _MIXED_SUITS
    if hand.flowers:
        traits |= Trait.FLOWER
    return Reading(hand, situation, groups, place, traits, shapes)
