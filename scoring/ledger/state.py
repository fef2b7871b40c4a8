"""A match at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, Protocol, Self, TypeVar

from scoring.core.seats import SEATS, BySeat, Seat

from .errors import ForbiddenNowError
from .progress import Progress, Settings

T = TypeVar("T")


class Rules(Protocol):
    @property
    def settings(self) -> Settings: ...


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
    chairs: tuple[int, ...] = ()
    """The position of whoever is in each chair. By default they sit in starting order."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "chairs", self.chairs or tuple(range(len(self.players))))

    def line(self, progress: Progress) -> tuple[int, ...]:
        """Everyone's position, from the dealer on. When the deal passes, the dealer goes to the end."""
        dealer = progress.position_of(Seat.EAST)
        return self.chairs[dealer:] + self.chairs[:dealer]

    def positions(self, progress: Progress) -> BySeat[int]:
        return BySeat(self.line(progress)[: len(SEATS)])

    def waiting(self, progress: Progress) -> tuple[str, ...]:
        """The players without a seat, starting with the next to come in."""
        return tuple(self.players[position] for position in self.line(progress)[len(SEATS) :])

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
    dealer_stays: bool = False

    @cached_property
    def change(self) -> tuple[int, ...]:
        """Its net, by position. Players who waited neither paid nor received."""
        change, net = [0] * len(self.seating.players), self.result["net"]
        for seat, position in self.seating.positions(self.progress).items():
            change[position] = net.get(seat, 0)
        return tuple(change)

    def player_at(self, seat: Seat) -> str:
        return self.seating.seats(self.progress)[seat]


@dataclass(frozen=True, slots=True)
class MatchState:
    rules: Rules
    table: str
    seating: Seating
    credited: tuple[str, ...]
    """By position, the player whose result that total is."""
    occupants: tuple[tuple[str, ...], ...]
    """By position, everyone who has held it, starting with whoever began the match."""
    ends_at: datetime | None = None
    progress: Progress = Progress()  # noqa: RUF009 - frozen.
    deals: tuple[PlayedDeal, ...] = ()
    ended_by: Ending | None = None
    is_void: bool = False
    final_totals: tuple[int, ...] = ()
    """The totals that the table typed as it finished, if any. They stand in place of the deals' sums."""

    @classmethod
    def opening(cls, rules: Rules, table: str, players: tuple[str, ...], ends_at: datetime | None) -> Self:
        occupants, progress = tuple((player,) for player in players), Progress(player_count=len(players))
        return cls(rules, table, Seating(players), players, occupants, ends_at, progress)

    @property
    def status(self) -> Status:
        if self.is_void:
            return Status.VOID
        return Status.FINISHED if self.ended_by else Status.PLAYING

    @property
    def totals(self) -> tuple[int, ...]:
        if self.final_totals:
            return self.final_totals
        stacks = (self.rules.settings.starting_stack,) * len(self.seating.players)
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
