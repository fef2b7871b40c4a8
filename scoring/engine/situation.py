"""What a hand's worth depends on, apart from the hand itself."""

from dataclasses import dataclass
from typing import Self

from scoring.core.seats import Seat

from .deal import Deal, Outcome
from .traits import NOTHING, Trait, Traits

TRAITS: Traits = Trait.EAST | Trait.NOT_EAST | Trait.TSUMO | Trait.RON | Trait.OFF_EAST
"""The traits that a situation decides."""

_BY_SEAT: dict[Seat, Traits] = {seat: Trait.EAST if seat is Seat.EAST else Trait.NOT_EAST for seat in Seat}
_BY_OUTCOME: dict[Outcome | None, Traits] = {Outcome.TSUMO: Trait.TSUMO, Outcome.RON: Trait.RON}
_BY_DISCARDER: dict[Seat | None, Traits] = {Seat.EAST: Trait.OFF_EAST}


@dataclass(frozen=True, slots=True)
class Situation:
    seat: Seat
    round_wind: Seat
    won_by: Outcome | None
    """None for a loser."""
    discarder: Seat | None = None
    """Whose tile this hand won on."""

    @classmethod
    def in_deal(cls, deal: Deal, seat: Seat, round_wind: Seat) -> Self:
        if seat is deal.winner:
            return cls(seat, round_wind, deal.outcome, deal.discarder)
        return cls(seat, round_wind, None)

    @property
    def path(self) -> str:
        """Where an error in this hand is reported."""
        return f"hands.{self.seat}"

    @property
    def traits(self) -> Traits:
        return (
            _BY_SEAT[self.seat]
            | _BY_OUTCOME.get(self.won_by, NOTHING)
            | _BY_DISCARDER.get(self.discarder, NOTHING)
        )
