"""How the first release defined items, before patterns. Only `parlour.renamed` names these.

A detector returns the groups that earn an item, or none. An item with one as its `find` is still scored.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from scoring.core.seats import Seat

from .items import Item, Kind, Name
from .rules import Rules
from .settings import Settings
from .situation import Situation
from .tile_count import winning_readings
from .tiles.groups import PAIRS, SINGLES, Group, group_of
from .tiles.hand import Tiles
from .tiles.notation import FLOWERS, MAJORS, SEASONS, WINDS, Tile, parse
from .tiles.reading import Detector, Reading
from .tiles.shapes import Split
from .traits import Trait, Traits

_BOUQUETS = (group_of(tuple(FLOWERS)), group_of(tuple(SEASONS)))
_ORPHANS = frozenset(MAJORS)
_STRAIGHTS = [[parse(chow + suit) for chow in ("123", "456", "789")] for suit in "mps"]
_NINE_GATES = [parse(f"1112345678999{suit}") for suit in "mps"]


def whole_hand(reading: Reading) -> Sequence[Group]:
    return reading.groups


def winning_tile(reading: Reading) -> Sequence[Group]:
    winning = reading.hand.winning
    return () if winning is None else (SINGLES[winning],)


def each(traits: Traits, *, at_least: int = 1) -> Detector:
    """The groups that have these traits, if there are enough of them."""

    def find(reading: Reading) -> Sequence[Group]:
        groups = [group for group in reading.groups if group.traits & traits == traits]
        return groups if len(groups) >= at_least else ()

    return find


def sets_and_pair(count: int, of: Traits) -> Detector:
    """Finds exactly this many sets of these tiles, together with a pair of them."""

    def find(reading: Reading) -> Sequence[Group]:
        sets = reading.having(of | Trait.SET)
        return sets + reading.having(of | Trait.PAIR) if len(sets) == count else ()

    return find


def when(holds: Callable[[Reading], object], show: Detector = whole_hand) -> Detector:
    return lambda reading: show(reading) if holds(reading) else ()


def completed(traits: Traits) -> Detector:
    """The group that the winning tile went into, if it has these traits."""
    return lambda reading: [g for g in (reading.completed,) if g and g.traits & traits == traits]


def of_seat_wind(shape: Traits) -> Detector:
    return lambda reading: _of_wind(reading, reading.situation.seat, shape)


def of_round_wind(shape: Traits) -> Detector:
    return lambda reading: _of_wind(reading, reading.situation.round_wind, shape)


def _of_wind(reading: Reading, wind: Seat, shape: Traits) -> Sequence[Group]:
    tile = WINDS[wind.position]
    return [group for group in reading.groups if group.tiles[0] == tile and group.traits & shape]


def no_scoring_wind_pair(reading: Reading) -> bool:
    winds = (reading.situation.seat, reading.situation.round_wind)
    return not any(_of_wind(reading, wind, Trait.PAIR) for wind in winds)


def flowers(reading: Reading) -> Sequence[Group]:
    return [SINGLES[tile] for tile in reading.hand.flowers]


def own_flowers(reading: Reading) -> Sequence[Group]:
    position = reading.situation.seat.position
    return [SINGLES[tile] for tile in (FLOWERS[position], SEASONS[position]) if tile in reading.hand.flowers]


def bouquets(reading: Reading) -> Sequence[Group]:
    held = set(reading.hand.flowers)
    return [bouquet for bouquet in _BOUQUETS if held.issuperset(bouquet.tiles)]


def straight(reading: Reading) -> Sequence[Group]:
    groups = {group.tiles: group for group in reading.groups}
    return [groups[chow] for chows in _STRAIGHTS if all(chow in groups for chow in chows) for chow in chows]


def waited_on_nine_gates(reading: Reading) -> bool:
    return reading.hand.concealed in _NINE_GATES


def held_no_copy(reading: Reading) -> bool:
    """The hand held no copy of the winning tile, since the other three are in the robbed kong."""
    return reading.hand.winning not in reading.hand.held


def only(notation: str) -> Detector:
    """The whole hand, if it has no other tiles than these."""
    allowed = frozenset(parse(notation))
    return when(lambda reading: all(allowed.issuperset(group.tiles) for group in reading.groups))


def won_on(notation: str, *, as_: str) -> Detector:
    """Finds a win on this tile, in a hand that also claims this extra."""
    [tile] = parse(notation)
    return when(lambda reading: reading.hand.winning == tile and as_ in reading.hand.extras, winning_tile)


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


def winners_readings(
    hand: Tiles, winning: Tile, situation: Situation, items: Mapping[str, Item]
) -> list[Reading]:
    return winning_readings(hand, winning, situation, Rules(Settings(), items))


def set_of(key: str, name: Name, points: int, picture: str, traits: Traits) -> Item:
    return Item(key, name, Kind.SET, points, max_count=4, picture=picture, has=traits, find=each(traits))


flower = partial(Item, kind=Kind.FLOWER, has=Trait.FLOWER)
yaku_for_any_hand = partial(Item, kind=Kind.YAKU)
automatic = partial(Item, kind=Kind.AUTOMATIC, winner_only=True, find=winning_tile)
yaku = partial(Item, kind=Kind.YAKU, winner_only=True, find=whole_hand)
extra = partial(yaku, extra=True, find=winning_tile)
limit_hand = partial(Item, kind=Kind.LIMIT_HAND, winner_only=True, find=whole_hand)
