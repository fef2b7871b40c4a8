"""Reads a season's scores and adjustments into records, in two queries."""

from collections import defaultdict
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import Literal, NamedTuple
from uuid import UUID

from django.db.models import Count, F, Max, Q, Sum
from django.db.models.expressions import Combinable

from ..models import Score, Season
from ..models.results import counts_in
from ..models.seasons import Counting
from .formula import Formula, Line
from .record import Record

# Scores are summed in two parts, since SQLite's sums fail past 64 bits.
SPLIT = 10**9


class Grouping(NamedTuple):
    """Says whether scores are grouped by player or by team, and how each group's matches count."""

    field: Literal["player", "team"]
    counting: str
    resolve: Callable[[UUID], UUID] = lambda key: key


def read_records(
    season: Season, grouping: Grouping, *, day: Combinable, only: Collection[UUID] | None = None
) -> dict[UUID, Record]:
    """Scores with the same finish and the same `day` make one line."""
    formula = Formula(season)
    records: dict[UUID, Record] = defaultdict(lambda: Record(formula, grouping.counting))
    theirs = Q((f"{grouping.field}__isnull", False) if only is None else (f"{grouping.field}__in", only))
    alike = [grouping.field, "night", "size", "place", "sharing"]
    if grouping.counting == Counting.BEST:
        alike.append("hundredths")
    scores = (
        Score.objects.filter(counts_in(season, "result__"), theirs).annotate(night=day).values_list(*alike)
    )
    sums = scores.annotate(
        matches=Count("pk"),
        high=Sum(F("hundredths") / SPLIT),
        low=Sum(F("hundredths") % SPLIT),
        best=Max("hundredths"),
    )
    for key, night, size, place, sharing, *_score, matches, high, low, best in sums:
        line = Line(night, (size, place, sharing), matches, int(high) * SPLIT + int(low), best)
        records[grouping.resolve(key)].lines.append(line)
    adjustments = season.adjustments.filter(theirs, revoked_at=None)
    for key, night, points in adjustments.values_list(grouping.field, "day", "points"):
        records[grouping.resolve(key)].adjustments.append((night, Fraction(points)))
    return dict(records)
