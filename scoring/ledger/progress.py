"""The order of play: whose deal it is, and in which round."""

from dataclasses import dataclass, replace
from typing import Protocol, Self

from scoring.core.seats import SEATS, Seat, seats_for


class Settings(Protocol):
    """The only settings of a match that the ledger reads."""

    @property
    def starting_stack(self) -> int: ...
    @property
    def rounds(self) -> int: ...
    @property
    def max_repeats(self) -> int | None: ...
    @property
    def ends_below_zero(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Progress:
    passes: int = 0
    """How often the deal has passed on."""
    repeats: int = 0
    """How many deals running the present dealer has kept."""
    player_count: int = len(SEATS)
    """A round is over when the deal has passed this many times."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_for(self.player_count)

    @property
    def round_wind(self) -> Seat:
        return Seat.at(self.passes // self.player_count)

    @property
    def number_in_round(self) -> int:
        """The 2 of "East 2"."""
        return self.passes % self.player_count + 1

    def position_of(self, seat: Seat) -> int:
        """The chair that has this wind now."""
        return (self.passes + seat.position) % self.player_count

    def seat_at(self, position: int) -> Seat:
        """The wind that this chair has now. It must not be that of a player who waits."""
        return SEATS[(position - self.passes) % self.player_count]

    def is_past_last_round(self, settings: Settings) -> bool:
        return self.passes >= self.player_count * settings.rounds

    def advanced(self, settings: Settings, *, dealer_stays: bool) -> Self:
        if dealer_stays and (settings.max_repeats is None or self.repeats < settings.max_repeats):
            return replace(self, repeats=self.repeats + 1)
        return replace(self, passes=self.passes + 1, repeats=0)
