"""The four winds, and a container that holds one value for each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)
U = TypeVar("U")


class Seat(StrEnum):
    """A wind, in the order of play. East deals."""

    EAST = "E"
    SOUTH = "S"
    WEST = "W"
    NORTH = "N"

    @classmethod
    def at(cls, position: int) -> "Seat":
        return SEATS[position % len(SEATS)]

    @property
    def position(self) -> int:
        return _POSITIONS[self]

    @property
    def others(self) -> tuple["Seat", ...]:
        """The other three, starting with the next to play."""
        return self.others_among(SEATS)

    def others_among(self, seats: tuple["Seat", ...]) -> tuple["Seat", ...]:
        return seats[self.position + 1 :] + seats[: self.position]


SEATS = tuple(Seat)
MIN_PLAYERS, MAX_PLAYERS = 2, 6
_POSITIONS = {seat: position for position, seat in enumerate(SEATS)}


def seats_for(player_count: int) -> tuple[Seat, ...]:
    """Two or three players have the first two or three winds. A fifth and a sixth wait."""
    return SEATS[:player_count]


@dataclass(frozen=True, slots=True)
class BySeat(Generic[T]):
    """A value for each seat in play, East first."""

    values: tuple[T, ...]

    @staticmethod
    def of(value_for: Callable[[Seat], U], seats: tuple[Seat, ...] = SEATS) -> "BySeat[U]":
        return BySeat(tuple(map(value_for, seats)))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_for(len(self.values))

    def __getitem__(self, seat: Seat) -> T:
        return self.values[_POSITIONS[seat]]

    def items(self) -> Iterator[tuple[Seat, T]]:
        return zip(SEATS, self.values, strict=False)
