"""A match at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, Self, TypeVar

from scoring.core.seats import SEATS, BySeat, Seat
from scoring.engine.errors import ForbiddenNowError
from scoring.engine.progress import Progress
from scoring.engine.rules import Rules

T = TypeVar("T")


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    VOID = "void"


class Ending(StrEnum):
    ROUNDS = "rounds"
    BELOW_ZERO = "below_zero"
    TIME = "time"
    PLAYERS = "players"


def replaced_at(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


@dataclass(frozen=True, slots=True)
class Seating:
    players: tuple[str, ...]
    """By position."""
    chairs: tuple[int, ...] = (0, 1, 2, 3)
    """The position of whoever is in each chair."""

    def positions(self, progress: Progress) -> BySeat[int]:
        dealer = progress.position_of(Seat.EAST)
        return BySeat(self.chairs[dealer:] + self.chairs[:dealer])

    def seats(self, progress: Progress) -> BySeat[str]:
        return BySeat(tuple(self.players[position] for position in self.positions(progress).values))

    def swapped(self, first: int, second: int) -> Self:
        exchange = {first: second, second: first}
        return replace(self, chairs=tuple(exchange.get(position, position) for position in self.chairs))

    def with_player(self, position: int, player: str) -> Self:
        return replace(self, players=replaced_at(self.players, position, player))


@dataclass(frozen=True)
class PlayedDeal:
    """A deal that stands, with the dealer, round and players that it was played under."""

    id: str
    played_at: datetime
    progress: Progress
    seating: Seating
    entered: Mapping[str, Any]
    result: dict[str, Any]
    corrected: bool = False

    @cached_property
    def change(self) -> tuple[int, ...]:
        """Its net, by position."""
        positions, net = self.seating.positions(self.progress).values, self.result["net"]
        return tuple(net[SEATS[positions.index(position)]] for position in range(4))

    def player_at(self, seat: Seat) -> str:
        return self.seating.seats(self.progress)[seat]


@dataclass(frozen=True, slots=True)
class MatchState:
    rules: Rules
    table: str
    seating: Seating
    credited: tuple[str, ...]
    """Whose result each position's total is."""
    sitters: tuple[tuple[str, ...], ...]
    """Everyone who has held each position, whoever started first."""
    ends_at: datetime | None = None
    progress: Progress = Progress()  # noqa: RUF009 - frozen.
    deals: tuple[PlayedDeal, ...] = ()
    ended_by: Ending | None = None
    is_void: bool = False

    @classmethod
    def opening(cls, rules: Rules, table: str, players: tuple[str, ...], ends_at: datetime | None) -> Self:
        return cls(rules, table, Seating(players), players, tuple((player,) for player in players), ends_at)

    @property
    def status(self) -> Status:
        if self.is_void:
            return Status.VOID
        return Status.FINISHED if self.ended_by else Status.PLAYING

    @property
    def totals(self) -> tuple[int, ...]:
        stacks = (self.rules.settings.starting_stack,) * 4
        return tuple(map(sum, zip(stacks, *(deal.change for deal in self.deals), strict=True)))

    def index_of(self, deal_id: str | None) -> int:
        for index, deal in enumerate(self.deals):
            if deal.id == deal_id:
                return index
        raise ForbiddenNowError("no_such_deal")

    def position_of(self, player: str, field: str) -> int:
        if player not in self.seating.players:
            raise ForbiddenNowError("not_seated", field)
        return self.seating.players.index(player)
