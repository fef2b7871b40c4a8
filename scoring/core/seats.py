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
        return SEATS[self.position + 1 :] + SEATS[: self.position]


SEATS = tuple(Seat)
_POSITIONS = {seat: position for position, seat in enumerate(SEATS)}


@dataclass(frozen=True, slots=True)
class BySeat(Generic[T]):
    """A value for each seat in play, East first. Two or three players have the first two or three winds."""

    values: tuple[T, ...]

    @staticmethod
    def of(value_for: Callable[[Seat], U]) -> "BySeat[U]":
        return BySeat(tuple(map(value_for, SEATS)))

    def __getitem__(self, seat: Seat) -> T:
        return self.values[_POSITIONS[seat]]

    def items(self) -> Iterator[tuple[Seat, T]]:
        return zip(SEATS, self.values, strict=False)
