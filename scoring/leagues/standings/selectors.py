"""A season's standings, in a fixed number of queries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar
from uuid import UUID

from django.db.models import Case, F, Max, QuerySet, When
from django.utils.translation import gettext as _

from parlour.members.models import Player

from ..identity import Identities
from ..models import Result, Score, Season, Team
from ..models.results import counts_in
from ..models.seasons import Counting
from .queries import Grouping, read_records
from .ranking import ranks
from .record import Record

Who = TypeVar("Who", Player, Team)


@dataclass(frozen=True, slots=True)
class Standing(Generic[Who]):
    rank: int
    who: Who
    record: Record
    movement: int | None
    """The ranks gained on the season's latest club night, or None if they had no rank before it."""

    @property
    def label(self) -> str:
        return str(self.who)

    @property
    def mark(self) -> str:
        """Every screen shows this beside the name, to explain why a player ranks below lower points."""
        return "" if self.record.is_qualified else _("Not qualified")


def standings(season: Season) -> list[Standing[Player]]:
    latest = _latest_night(season)
    grouping = Grouping("player", season.counting, Identities.in_season(season).person)
    records = read_records(season, grouping, day=_only(latest))
    return _table(season, records, {each.pk: each for each in Player.objects.filter(pk__in=records)}, latest)


def team_standings(season: Season) -> list[Standing[Team]]:
    """A team counts all its matches, even in a season where players count only their best few."""
    teams = season.teams.in_bulk()
    if not teams:
        return []
    latest = _latest_night(season)
    grouping = Grouping("team", Counting.SUM if season.counting == Counting.BEST else season.counting)
    return _table(season, read_records(season, grouping, day=_only(latest)), teams, latest)


def in_table_order(rows: Iterable[Standing[Who]]) -> list[Standing[Who]]:
    """Those who share a rank are listed by name."""
    return sorted(rows, key=lambda row: (row.rank, row.label, row.who.pk))


def counted_scores(season: Season) -> QuerySet[Score]:
    return Score.objects.filter(counts_in(season, "result__"))


def _latest_night(season: Season) -> date:
    night: date = Result.objects.counting_in(season).aggregate(night=Max("day"))["night"] or date.min
    return night


def _only(night: date) -> Case:
    """Keeps the day of that night's scores alone. Movement needs no other, so earlier ones are summed."""
    return Case(When(result__day__gte=night, then=F("result__day")))


def _table(
    season: Season, records: Mapping[UUID, Record], named: Mapping[UUID, Who], latest: date
) -> list[Standing[Who]]:
    earlier = {key: record.before(latest) for key, record in records.items()} if latest > date.min else {}
    before = ranks({key: each for key, each in earlier.items() if not each.is_empty}, season.tie_breaks)
    rows = [
        Standing(rank, named[key], records[key], before[key] - rank if key in before else None)
        for key, rank in ranks(records, season.tie_breaks).items()
        if key in named
    ]
    return in_table_order(rows)
