from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from typing import TYPE_CHECKING, Any, TypedDict

from django.db.models import Count, F, Q, QuerySet, Sum, Window
from django.db.models.functions import Rank

from parlour.members.models import Player

from .days import today
from .models import Result

if TYPE_CHECKING:
    from django_stubs_ext import WithAnnotations


class HasRank(TypedDict):
    rank: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """Where one member is, on one day."""

    result: Result | None
    rank: int | None
    players: int
    streak: int
    longest_streak: int


def counted(puzzle: str) -> QuerySet[Result]:
    return Result.objects.filter(puzzle=puzzle, counts=True)


def results_of(puzzle: str, player: Player | None) -> QuerySet[Result]:
    """Newest first, with those of players whom staff have merged into this one."""
    if not player:
        return Result.objects.none()
    same_person = Player.objects.filter(Q(pk=player.pk) | Q(merged_into=player))
    return counted(puzzle).filter(player__in=same_person).order_by("-day", "-merit")


def ranking(puzzle: str, on: date) -> "QuerySet[WithAnnotations[Result, HasRank]]":
    """Level results share a rank, and are listed as they came in."""
    ranked = counted(puzzle).filter(day=on).annotate(rank=Window(Rank(), order_by="-merit"))
    return ranked.prefetch_related("player").order_by("-merit", "achieved_at", "pk")


def monthly_table(puzzle: str, month: date) -> QuerySet[Any]:
    """Rows of `rank`, `player`, `sum` and `days`, over the month's closed days."""
    results = counted(puzzle).filter(day__date__year=month.year, day__date__month=month.month, points__gt=0)
    sums = results.values("player").annotate(days=Count("pk"), sum=Sum("points"))
    return sums.annotate(rank=Window(Rank(), order_by=F("sum").desc())).order_by("-sum", "player")


def with_players(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Rows of the monthly table, each with its player in place of the id."""
    players = Player.objects.in_bulk(row["player"] for row in rows)
    return [row | {"player": players[row["player"]]} for row in rows]


def standing(puzzle: str, player: Player | None, on: date) -> Standing:
    own = results_of(puzzle, player)
    result = own.filter(day=on).first()
    field = counted(puzzle).filter(day=on)
    counts = field.aggregate(
        all=Count("pk"), ahead=Count("pk", Q(merit__gt=result.merit) if result else None)
    )
    streak, longest = _streaks(list(own.order_by("-day").values_list("day", flat=True).distinct()))
    rank = counts["ahead"] + 1 if result else None
    return Standing(result=result, rank=rank, players=counts["all"], streak=streak, longest_streak=longest)


def _streaks(days: list[date]) -> tuple[int, int]:
    """The present run of days and the longest, from dates newest first. Today cannot break a run yet."""
    runs = [len(list(run)) for _, run in groupby(day + timedelta(days=n) for n, day in enumerate(days))]
    is_alive = days and days[0] >= today() - timedelta(days=1)
    return runs[0] if is_alive else 0, max(runs, default=0)
