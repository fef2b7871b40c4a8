"""The order of play: whose deal it is, and in which round."""

from dataclasses import dataclass
from typing import Self

from scoring.core.seats import Seat

from .deal import Deal, Outcome
from .settings import Settings


@dataclass(frozen=True, slots=True)
class Progress:
    passes: int = 0
    """How often the deal has passed on."""
    repeats: int = 0
    """How many deals running the present dealer has kept."""

    @property
    def round_wind(self) -> Seat:
        return Seat.at(self.passes // 4)

    @property
    def number_in_round(self) -> int:
        """The 2 of "East 2"."""
        return self.passes % 4 + 1

    def position_of(self, seat: Seat) -> int:
        """The starting position (0 for whoever began as East) of the player who has this wind now."""
        return (self.passes + seat.position) % 4

    def seat_at(self, position: int) -> Seat:
        return Seat.at(position - self.passes)

    def is_past_last_round(self, settings: Settings) -> bool:
        return self.passes >= 4 * settings.rounds

    def after(self, deal: Deal, settings: Settings) -> Self:
        may_repeat = settings.max_repeats is None or self.repeats < settings.max_repeats
        if may_repeat and _dealer_stays(deal, settings):
            return type(self)(self.passes, self.repeats + 1)
        return type(self)(self.passes + 1)


def _dealer_stays(deal: Deal, settings: Settings) -> bool:
    match deal.outcome:
        case Outcome.DRAW:
            return settings.dealer_stays_on_draw
        case Outcome.FALSE_WIN:
            return deal.offender is not Seat.EAST
        case Outcome.TSUMO | Outcome.RON:
            return deal.winner is Seat.EAST and settings.dealer_stays_on_win
