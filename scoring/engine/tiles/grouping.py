"""Divides a hand into groups, in every way that it can be read."""

from collections import Counter
from collections.abc import Iterable, Mapping

from scoring.core.seats import Seat

from ..deal import Outcome
from ..errors import IllegalDealError
from ..items import Item
from ..situation import Situation
from ..traits import NOTHING, SUITS, Trait, Traits
from .groups import CLOSED_PUNGS, PAIRS, RON_PUNGS, SINGLES, Group
from .hand import COPIES, Tiles, path_of
from .notation import Tile
from .reading import Reading
from .shapes import WITHOUT_MELDS, Split, bag_of, splits, waits

_ALIKE = {1: SINGLES, 2: PAIRS, 3: CLOSED_PUNGS, 4: CLOSED_PUNGS}


def losers_reading(hand: Tiles, situation: Situation) -> Reading:
    """Three or four alike are a closed pung, and two a pair. Chows are worth nothing."""
    split = tuple(_ALIKE[copies][tile] for tile, copies in Counter(hand.concealed).items())
    return _reading(hand, situation, split, None, situation.traits)


def winners_readings(
    hand: Tiles, winning: Tile, situation: Situation, items: Mapping[str, Item]
) -> list[Reading]:
    """Gives a reading for each way to split the hand, and each group that could take the winning tile."""
    bag = bag_of(hand.concealed)
    without_melds = {} if hand.melds else _without_melds(hand, items)
    traits = situation.traits | _only_tile(hand, winning, [*waits(bag), *without_melds])
    readings = []
    for split in splits(bag, winning):
        places = [group for group in split if winning in group.tiles]
        for place in dict.fromkeys(places):
            if place is PAIRS[winning]:
                readings.append(_reading(hand, situation, split, place, traits | Trait.PAIR_WAIT))
            elif place is not CLOSED_PUNGS[winning] or situation.won_by is Outcome.TSUMO:
                readings.append(_reading(hand, situation, split, place, traits))
            elif len(places) == 1:
                # A ron opens the pung that it completes, unless the tile can go into a chow instead.
                opened = tuple([RON_PUNGS[winning] if group is place else group for group in split])
                readings.append(_reading(hand, situation, opened, RON_PUNGS[winning], traits))
    if winning in without_melds:
        readings.append(_reading(hand, situation, without_melds[winning], None, traits))
    if not readings:
        raise _not_a_win(hand, winning, situation.seat, items)
    return readings


def _without_melds(hand: Tiles, items: Mapping[str, Item]) -> dict[Tile, Split]:
    found: dict[Tile, Split] = {}
    for key, shape in WITHOUT_MELDS.items():
        if items[key].is_on:
            found |= shape(hand.concealed)
    return found


def _not_a_win(hand: Tiles, winning: Tile, seat: Seat, items: Mapping[str, Item]) -> IllegalDealError:
    for key, shape in WITHOUT_MELDS.items():
        if not hand.melds and winning in shape(hand.concealed):
            return IllegalDealError("hand_is_off", path_of(seat), item=items[key])
    return IllegalDealError("incomplete_hand", path_of(seat), seat=seat)


def _only_tile(hand: Tiles, winning: Tile, completing: Iterable[Tile]) -> Traits:
    """Whether the hand waited on one kind only. A kind of which it holds all four does not count."""
    for tile in completing:
        if tile != winning and hand.held.count(tile) < COPIES:
            return NOTHING
    return Trait.ONLY_TILE


def _reading(hand: Tiles, situation: Situation, split: Split, place: Group | None, traits: Traits) -> Reading:
    groups = hand.melds + split
    for group in groups:
        traits |= group.traits
    if (traits & SUITS).bit_count() > 1:
        traits |= Trait.MIXED_SUITS
    if hand.flowers:
        traits |= Trait.FLOWER
    return Reading(hand, situation, groups, place, traits)
