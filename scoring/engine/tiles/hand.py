"""A hand as players enter it in tiles, and the checks that need no rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from scoring.core.seats import SEATS, Seat

from ..errors import IllegalDealError
from .groups import CLOSED_MELDS, OPEN_MELDS, Group
from .notation import FLOWERS, KINDS, NAMES, SEASONS, Tile, parse, write

FULL_HAND = 13
COPIES = 4


@dataclass(frozen=True, slots=True)
class Tiles:
    concealed: tuple[Tile, ...] = ()
    """In order, and without the winning tile."""
    melds: tuple[Group, ...] = ()
    """The declared melds, which are the open ones and closed kongs."""
    winning: Tile | None = None
    flowers: tuple[Tile, ...] = ()
    """This includes the seasons."""
    extras: tuple[str, ...] = ()
    """Keys of the items that tiles cannot show, repeated for each copy."""

    @classmethod
    def from_document(cls, document: Mapping[str, Any], seat: Seat) -> Self:
        path = path_of(seat)
        concealed = parse(document.get("concealed", ""), f"{path}.concealed")
        melds = []
        for index, entered in enumerate(document.get("melds", ())):
            is_open = entered.get("open", True)
            meld = _meld(entered["tiles"], f"{path}.melds.{index}.tiles", is_open=is_open)
            if is_open or len(meld.tiles) == COPIES:
                melds.append(meld)
            else:
                # Nobody declares a closed chow or pung, so its tiles may be read another way.
                concealed = tuple(sorted(concealed + meld.tiles))
        winning = parse(document.get("winning") or "", f"{path}.winning")
        if len(winning) > 1:
            raise IllegalDealError("winning_tile_needed", f"{path}.winning", seat=seat)
        flowers = [
            _flower(number, series, f"{path}.{field}")
            for field, series in (("flowers", FLOWERS), ("seasons", SEASONS))
            for number in document.get(field, ())
        ]
        extras = tuple(document.get("extras", ()))
        return cls(concealed, tuple(melds), winning[0] if winning else None, tuple(sorted(flowers)), extras)

    def to_document(self) -> dict[str, Any]:
        melds = [{"tiles": meld.notation, "open": meld is OPEN_MELDS[meld.tiles]} for meld in self.melds]
        return {
            "concealed": write(self.concealed),
            "melds": melds,
            "winning": "" if self.winning is None else NAMES[self.winning],
            "flowers": [FLOWERS.index(tile) + 1 for tile in self.flowers if tile in FLOWERS],
            "seasons": [SEASONS.index(tile) + 1 for tile in self.flowers if tile in SEASONS],
            "extras": list(self.extras),
        }

    @property
    def held(self) -> list[Tile]:
        """The concealed tiles and those in melds, without the winning tile."""
        held = list(self.concealed)
        for meld in self.melds:
            held += meld.tiles
        return held

    @property
    def every_tile(self) -> list[Tile]:
        return [*self.held, *self.flowers, *(() if self.winning is None else (self.winning,))]


def path_of(seat: Seat) -> str:
    return f"hands.{seat}.tiles"


def check_tiles(hands: Mapping[Seat, Tiles], winner: Seat | None) -> None:
    """Checks that each hand has the right number of tiles, and that one set is enough for them all."""
    seen: Counter[Tile] = Counter()
    for seat, hand in hands.items():
        _check_size(hand, seat, won=seat is winner)
        seen.update(hand.every_tile)
    for tile, copies in seen.items():
        if copies > 1 and (copies > COPIES or tile not in KINDS):
            raise _too_many(tile, hands)


def _check_size(hand: Tiles, seat: Seat, *, won: bool) -> None:
    count = len(hand.held)
    full = FULL_HAND + sum(len(meld.tiles) == COPIES for meld in hand.melds)
    if won and hand.winning is None:
        raise IllegalDealError("winning_tile_needed", f"{path_of(seat)}.winning", seat=seat)
    if won and count != full:
        raise IllegalDealError("winner_tile_count", path_of(seat), seat=seat, count=count, needed=full)
    if not won and hand.winning is not None:
        raise IllegalDealError("winning_tile_on_loser", f"{path_of(seat)}.winning", seat=seat)
    if not won and count > full:
        raise IllegalDealError("loser_tile_count", path_of(seat), seat=seat, count=count, most=full)


def _too_many(tile: Tile, hands: Mapping[Seat, Tiles]) -> IllegalDealError:
    holders = {seat: n for seat in SEATS if seat in hands and (n := hands[seat].every_tile.count(tile))}
    path, name = path_of(list(holders)[-1]), NAMES[tile]
    if tile in KINDS:
        copies = sum(holders.values())
        return IllegalDealError("too_many_copies", path, tile=name, copies=copies, holders=holders)
    return IllegalDealError("flower_twice", path, tile=name, holders=holders)


def _meld(text: str, path: str, *, is_open: bool) -> Group:
    meld = (OPEN_MELDS if is_open else CLOSED_MELDS).get(parse(text, path))
    if meld is None:
        raise IllegalDealError("not_a_meld", path, text=text)
    return meld


def _flower(number: int, series: range, path: str) -> Tile:
    if not 1 <= number <= len(series):
        raise IllegalDealError("no_such_flower", path)
    return series[number - 1]
