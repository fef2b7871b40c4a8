"""What a hand's worth depends on, apart from the hand itself."""

from dataclasses import dataclass

from .deal import Outcome
from .items import Trait
from .seats import Seat


@dataclass(frozen=True, slots=True)
class Situation:
    seat: Seat
    round_wind: Seat
    won_by: Outcome | None
    """None for a loser."""

    @property
    def path(self) -> str:
        """Where an error in this hand is reported."""
        return f"hands.{self.seat}"

    @property
    def lacks(self) -> Trait:
        """The traits that no item of this hand can have."""
        by_seat = Trait.NOT_EAST if self.seat is Seat.EAST else Trait.EAST
        return by_seat | (Trait.RON if self.won_by is Outcome.TSUMO else Trait.TSUMO)
