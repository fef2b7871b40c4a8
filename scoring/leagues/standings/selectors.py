"""A season's standings, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from parlour.members.models import Player

from ..models import Score, Season, Team
from ..models.results import counts_in
from ..models.seasons import Counting
from ..people.identity import Identities
from .formula import Formula, Line
from .metrics import ranks
from .record import Record

Who = TypeVar("Who", Player, Team)


@dataclass(frozen=True, slots=True)
class Standing(Generic[Who]):
    rank: int
    who: Who
    record: Record
    movement: int | None
    """Ranks gained over the season's latest club night. None for whoever had no rank before it."""


def standings(season: Season) -> list[Standing[Player]]:
    records = _records(season, "player", season.counting, Identities.in_season(season).person)
    return _table(season, records, Player.objects.in_bulk(records))


def team_standings(season: Season) -> list[Standing[Team]]:
    """A limit to the best few matches is for players. A team counts all of its own."""
    teams = season.teams.in_bulk()
    counting = Counting.SUM if season.counting == Counting.BEST else season.counting
    return _table(season, _records(season, "team", counting) if teams else {}, teams)


def counted_scores(season: Season) -> QuerySet[Score]:
    return Score.objects.filter(counts_in(season, "result__"))


def _records(
    season: Season,
    owner: Literal["player", "team"],
    counting: str,
    resolve: Callable[[UUID], UUID] = lambda key: key,
) -> dict[UUID, Record]:
    formula = Formula(season)
    records: dict[UUID, Record] = defaultdict(lambda: Record(formula, counting))
    has_owner = {f"{owner}__isnull": False}
    scores = counted_scores(season).filter(**has_owner)
    for key, day, hundredths, size, place, sharing in scores.values_list(
        owner, "result__day", "hundredths", "size", "place", "sharing"
    ):
        records[resolve(key)].lines.append(Line(day, hundredths, (size, place, sharing)))
    adjustments = season.adjustments.filter(revoked_at=None, **has_owner)
    for key, day, points in adjustments.values_list(owner, "day", "points"):
        records[resolve(key)].adjustments.append((day, Fraction(points)))
    return dict(records)


def _table(season: Season, records: Mapping[UUID, Record], named: Mapping[UUID, Who]) -> list[Standing[Who]]:
    now, before = ranks(records, season.tie_breaks), _ranks_before_latest_night(season, records)
    rows = [
        Standing(rank, named[key], records[key], before[key] - rank if key in before else None)
        for key, rank in now.items()
        if key in named
    ]
    return sorted(rows, key=lambda row: (row.rank, str(row.who), row.who.pk))


def _ranks_before_latest_night(season: Season, records: Mapping[UUID, Record]) -> dict[UUID, int]:
    latest = max((line.day for record in records.values() for line in record.lines if line.day), default=None)
    earlier = {key: record.before(latest) for key, record in records.items()} if latest else {}
    return ranks({key: record for key, record in earlier.items() if not record.is_empty}, season.tie_breaks)
