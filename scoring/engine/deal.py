"""A deal as players enter it: how it ended, and each hand in one of its forms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from scoring.core.seats import Seat

from .errors import IllegalDealError
from .settings import MAX_TYPED_AMOUNT, MAX_TYPED_FAN, MAX_TYPED_POINTS, Settings
from .tiles.hand import Tiles, check_tiles


class Outcome(StrEnum):
    TSUMO = "tsumo"
    RON = "ron"
    DRAW = "draw"
    FALSE_WIN = "false_win"
    MANUAL = "manual"


@dataclass(frozen=True, slots=True)
class Totals:
    """Points and fan that the players counted themselves. The engine adds nothing to them."""

    points: int = 0
    fan: int = 0


@dataclass(frozen=True, slots=True)
class Items:
    """How many of each item. With `points` given too, the items add only their fan."""

    counts: Mapping[str, int]
    points: int | None = None
    fishing: str | None = None
    """The key of the item that a loser was one tile short of."""


@dataclass(frozen=True, slots=True)
class Limit:
    """A win that the table agrees is worth the limit, uncounted."""


Hand = Totals | Items | Tiles | Limit


@dataclass(frozen=True, slots=True)
class TypedPayments:
    """Each seat's gain or loss as the table typed it. No cap or doubling applies."""

    net: Mapping[Seat, int]
    dealer_stays: bool = False

    def __post_init__(self) -> None:
        for seat, amount in self.net.items():
            if abs(amount) > MAX_TYPED_AMOUNT:
                raise IllegalDealError(
                    "out_of_range", f"net.{seat}", least=-MAX_TYPED_AMOUNT, most=MAX_TYPED_AMOUNT
                )
        if off_by := sum(self.net.values()):
            raise IllegalDealError("net_not_zero", "net", sum=off_by)


ROLES = ("winner", "discarder", "offender", "liable")
_NEEDED = {
    Outcome.TSUMO: {"winner"},
    Outcome.RON: {"winner", "discarder"},
    Outcome.DRAW: set[str](),
    Outcome.FALSE_WIN: {"offender"},
    Outcome.MANUAL: set[str](),
}


@dataclass(frozen=True, slots=True)
class Deal:
    outcome: Outcome
    winner: Seat | None = None
    discarder: Seat | None = None
    offender: Seat | None = None
    liable: Seat | None = None
    hands: Mapping[Seat, Hand] = field(default_factory=dict)
    typed: TypedPayments | None = None

    def __post_init__(self) -> None:
        if self.outcome is Outcome.MANUAL and self.typed is None:
            raise IllegalDealError("net_missing", "net")
        needed = _NEEDED[self.outcome]
        allowed = needed | {"liable"} if self.winner else needed
        for role in ROLES:
            seat = getattr(self, role)
            if seat is None and role in needed:
                raise IllegalDealError("role_missing", role, role=role, outcome=self.outcome)
            if seat is not None and role not in allowed:
                raise IllegalDealError("role_unexpected", role, role=role, outcome=self.outcome)
        if self.winner is None:
            if self.hands:
                raise IllegalDealError("hands_without_win", "hands", outcome=self.outcome)
        elif self.discarder is self.winner:
            raise IllegalDealError("discarder_is_winner", "discarder")
        elif self.liable is self.winner:
            raise IllegalDealError("liable_is_winner", "liable")
        check_tiles({seat: hand for seat, hand in self.hands.items() if isinstance(hand, Tiles)}, self.winner)

    def check_seats(self, seats: tuple[Seat, ...]) -> None:
        """Refuses a deal that names a seat which is not in play."""
        named = {role: getattr(self, role) for role in ROLES}
        named |= {f"hands.{seat}": seat for seat in self.hands}
        named |= {f"net.{seat}": seat for seat in (self.typed.net if self.typed else ())}
        for path, seat in named.items():
            if seat and seat not in seats:
                raise IllegalDealError("no_such_seat", path, seat=seat, count=len(seats))

    def dealer_stays(self, settings: Settings) -> bool:
        """Whether East deals again, unless `max_repeats` has been reached."""
        match self.outcome:
            case Outcome.MANUAL:
                return self.typed is not None and self.typed.dealer_stays
            case Outcome.DRAW:
                return settings.dealer_stays_on_draw
            case Outcome.FALSE_WIN:
                return self.offender is not Seat.EAST
            case Outcome.TSUMO | Outcome.RON:
                return self.winner is Seat.EAST and settings.dealer_stays_on_win

    @classmethod
    def from_document(cls, document: Mapping[str, Any]) -> Self:
        """Reads a deal as the API takes it, which is also how the ledger stores it."""
        roles = {role: Seat(document[role]) for role in ROLES if document.get(role)}
        hands = {Seat(seat): _hand(hand, Seat(seat)) for seat, hand in document.get("hands", {}).items()}
        outcome = Outcome(document["outcome"])
        return cls(outcome, hands=hands, typed=_typed_payments(document, outcome), **roles)


def _typed_payments(document: Mapping[str, Any], outcome: Outcome) -> TypedPayments | None:
    for name in ("net", "dealer_stays"):
        if name in document and outcome is not Outcome.MANUAL:
            raise IllegalDealError("only_when_typed", name, name=name, outcome=outcome)
    if "net" not in document:
        return None
    net = {Seat(seat): amount for seat, amount in document["net"].items()}
    return TypedPayments(net, document.get("dealer_stays", False))


def _hand(document: Mapping[str, Any], seat: Seat) -> Hand:
    path = f"hands.{seat}"
    for typed, most in (("points", MAX_TYPED_POINTS), ("fan", MAX_TYPED_FAN)):
        if not 0 <= document.get(typed, 0) <= most:
            raise IllegalDealError("out_of_range", f"{path}.{typed}", least=0, most=most)
    if document.get("limit"):
        _refuse_beside("limit", ("points", "fan", "items", "fishing", "tiles"), document, path)
        return Limit()
    if "tiles" in document:
        _refuse_beside("tiles", ("points", "fan", "items", "fishing"), document, path)
        return Tiles.from_document(document["tiles"], seat)
    if "items" in document or "fishing" in document:
        _refuse_beside("items" if "items" in document else "fishing", ("fan",), document, path)
        return Items(document.get("items", {}), document.get("points"), document.get("fishing"))
    return Totals(document.get("points", 0), document.get("fan", 0))


def _refuse_beside(form: str, others: tuple[str, ...], document: Mapping[str, Any], path: str) -> None:
    for other in others:
        if other in document:
            raise IllegalDealError("mixed_forms", f"{path}.{other}", form=form, other=other)
