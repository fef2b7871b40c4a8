from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypedDict
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum, Window
from django.db.models.functions import Coalesce, Rank

from parlour.members.identity import Identities
from parlour.members.models import Player

from .days import today
from .models import Result

if TYPE_CHECKING:
    from django_stubs_ext import WithAnnotations

STRIKES_SHOWN_FOR = timedelta(days=7)
_PERSON = Coalesce("player__merged_into", "player")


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
    struck_days: tuple[date, ...] = ()
    """The days, of this one and the week before it, on which staff struck a result of theirs."""


def aliases_of(player_id: UUID | None) -> set[UUID]:
    """Every id under which this person has played."""
    identities = Identities.now()
    return identities.aliases(identities.person(player_id)) if player_id else set()


def counted(puzzle: str) -> QuerySet[Result]:
    return Result.objects.filter(puzzle=puzzle, counts=True)


def results_of(puzzle: str, player: Player | None) -> QuerySet[Result]:
    """Newest first, with those of players whom staff have merged into this one."""
    return (
        counted(puzzle)
        .filter(player__in=aliases_of(player.pk if player else None))
        .order_by("-day", "-merit")
    )


def ranking(puzzle: str, on: date) -> "QuerySet[WithAnnotations[Result, HasRank]]":
    """Level results share a rank, and are listed as they came in."""
    ranked = counted(puzzle).filter(day=on).annotate(rank=Window(Rank(), order_by="-merit"))
    return ranked.prefetch_related("player__merged_into").order_by("-merit", "achieved_at", "pk")


def monthly_table(puzzle: str, month: date) -> QuerySet[Any]:
    """Rows of `rank`, `player`, `sum` and `days`, over the month's closed days."""
    results = counted(puzzle).filter(day__date__year=month.year, day__date__month=month.month, points__gt=0)
    counting = results.exclude(pk__in=_second_results(results))
    rows = counting.values(person=_PERSON).values(player=F("person"))
    sums = rows.annotate(days=Count("pk"), sum=Sum("points"))
    return sums.annotate(rank=Window(Rank(), order_by=F("sum").desc())).order_by("-sum", "player")


def _second_results(results: QuerySet[Result]) -> list[UUID]:
    """Two players who were merged later may both have points for one day. Only the better result counts."""
    merges = Identities.now().merges
    merged = results.filter(player__in={*merges, *merges.values()}).order_by(_PERSON, "day", "-merit", "pk")
    rows = merged.values_list("pk", _PERSON, "day")
    return [row[0] for _, same_day in groupby(rows, itemgetter(1, 2)) for row in list(same_day)[1:]]


def with_players(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Rows of the monthly table, each with its player in place of the id."""
    players = Player.objects.in_bulk(row["player"] for row in rows)
    return [row | {"player": players[row["player"]]} for row in rows]


def standing(puzzle: str, player: Player | None, on: date) -> Standing:
    tries = Result.objects.filter(puzzle=puzzle, player__in=aliases_of(player.pk if player else None))
    own = tries.filter(counts=True).order_by("-day", "-merit")
    struck = tries.exclude(struck_by=None).order_by("day").values_list("day", flat=True).distinct()
    result = own.filter(day=on).first()
    field = counted(puzzle).filter(day=on)
    counts = field.aggregate(
        all=Count("pk"), ahead=Count("pk", Q(merit__gt=result.merit) if result else None)
    )
    streak, longest = _streaks(list(own.order_by("-day").values_list("day", flat=True).distinct()))
    rank = counts["ahead"] + 1 if result else None
    return Standing(
        result=result,
        rank=rank,
        players=counts["all"],
        streak=streak,
        longest_streak=longest,
        struck_days=tuple(day for day in struck if timedelta() <= on - day <= STRIKES_SHOWN_FOR),
    )


def struck_together(result: Result) -> QuerySet[Result]:
    """The player's tries of that day which the same member of staff struck for the same reason."""
    same = {"puzzle": result.puzzle, "day": result.day_id, "player__in": aliases_of(result.player_id)}
    return Result.objects.filter(struck_by=result.struck_by, strike_reason=result.strike_reason, **same)


def strikes(puzzle: str, on: date) -> list[list[Result]]:
    """A day's struck results, the best first, with those that were struck together in one list."""
    struck = Result.objects.filter(puzzle=puzzle, day=on).exclude(struck_by=None).order_by("-merit")
    groups = defaultdict(list)
    for result in struck.select_related("player__merged_into", "struck_by__player"):
        groups[result.person.pk, result.struck_by_id, result.strike_reason].append(result)
    return list(groups.values())


def _streaks(days: list[date]) -> tuple[int, int]:
    """The present streak and the longest, from dates newest first. Today may still get a result."""
    runs = [len(list(run)) for _, run in groupby(day + timedelta(days=n) for n, day in enumerate(days))]
    is_alive = days and days[0] >= today() - timedelta(days=1)
    return runs[0] if is_alive else 0, max(runs, default=0)
