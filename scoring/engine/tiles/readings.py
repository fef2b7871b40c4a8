"""Every way to see a hand as groups."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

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
    """Every split, and in each of them every place for the winning tile."""
    bag = bag_of(hand.concealed)
    completing = waits(bag)
    ways = [way for split in splits(bag, winning) for way in _places(split, winning, situation)]
    shape_that_is_off = None
    if not hand.melds:
        for key, shape in WITHOUT_MELDS.items():
            split_for = shape(hand.concealed)
            if split_for and items[key].is_on:
                completing += split_for
                if winning in split_for:
                    ways.append((split_for[winning], None, NOTHING))
            elif winning in split_for:
                shape_that_is_off = items[key]
    if not ways:
        if shape_that_is_off:
            raise IllegalDealError("hand_is_off", path_of(situation.seat), item=shape_that_is_off)
        raise IllegalDealError("incomplete_hand", path_of(situation.seat), seat=situation.seat)
    traits = situation.traits | _only_tile(hand, winning, completing)
    return [_reading(hand, situation, split, place, traits | wait) for split, place, wait in ways]


def _places(
    split: Split, winning: Tile, situation: Situation
) -> Iterator[tuple[Split, Group | None, Traits]]:
    places = [group for group in split if winning in group.tiles]
    for place in places:
        if place is PAIRS[winning]:
            yield split, place, Trait.PAIR_WAIT
        elif place is not CLOSED_PUNGS[winning] or situation.won_by is not Outcome.RON:
            yield split, place, NOTHING
        elif len(places) == 1:
            # A ron opens the pung that it completes, unless the tile can go into a chow instead.
            opened = RON_PUNGS[winning]
            yield tuple([opened if group is place else group for group in split]), opened, NOTHING


def _only_tile(hand: Tiles, winning: Tile, completing: Iterable[Tile]) -> Traits:
    """A kind of which the player holds all four could not have come."""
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
