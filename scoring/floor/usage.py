"""The owner's figures: how much the club was used over a range of club nights, friendlies included."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from django.db.models import OuterRef, Subquery

from parlour.club.models import Club
from parlour.club.selectors import current_club
from parlour.members.identity import Identities
from scoring.leagues.models import Score
from scoring.leagues.models.results import stands
from scoring.leagues.statistics.periods import Period
from scoring.matches.models import Deal, Match
from scoring.matches.starting import MAX_MINUTES

from .selectors import STALLED_AFTER

HOUR = timedelta(hours=1)
DEFAULT_NIGHTS = 28


@dataclass(slots=True, kw_only=True)
class Figures:
    matches: int = 0
    players: int = 0
    new_players: int = 0
    """Those who played their first match ever."""
    table_hours: float = 0

    @property
    def returning_players(self) -> int:
        return self.players - self.new_players


@dataclass(slots=True, kw_only=True)
class NightUsage(Figures):
    day: date


@dataclass(slots=True, kw_only=True)
class Usage(Figures):
    first: date
    last: date
    nights: list[NightUsage] = field(default_factory=list)
    """Those on which a match was played, in order."""
    hours: dict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))
    """Table hours, by the club night's weekday (Monday is 0) and the hour on the clock."""


def usage_in(period: Period) -> Usage:
    """Without dates, the period is the four weeks up to tonight."""
    club = current_club()
    last = period.last or max(club.day_of(), period.first or date.min)
    first = period.first or last - timedelta(days=DEFAULT_NIGHTS - 1)
    usage, period = Usage(first=first, last=last), Period(first=first, last=last)
    _count_attendance(usage, period)
    nights = {night.day: night for night in usage.nights}
    for start, end in _table_times(period):
        day = club.day_of(start)
        for hour, length in _by_hour(start, end, club):
            usage.hours[day.weekday(), hour] += length / HOUR
            usage.table_hours += length / HOUR
            # A match that ended between the two queries is in no night yet.
            nights.get(day, Figures()).table_hours += length / HOUR
    return usage


def _count_attendance(usage: Usage, period: Period) -> None:
    person = Identities.now().person
    # Results with no date are from old spreadsheets, so they count as earlier.
    earlier = Score.objects.filter(stands("result__")).exclude(result__day__gte=usage.first)
    known = set(map(person, earlier.values_list("player", flat=True).distinct()))
    everyone: set[UUID] = set()
    scores = Score.objects.filter(period.covers("result__")).order_by("result__day")
    for day, rows in groupby(scores.values_list("result__day", "result", "player").iterator(), itemgetter(0)):
        _days, results, players = zip(*rows, strict=True)
        people = set(map(person, players))
        new = len(people - known - everyone)
        usage.nights.append(
            NightUsage(day=day, matches=len(set(results)), players=len(people), new_players=new)
        )
        everyone |= people
    usage.matches = sum(night.matches for night in usage.nights)
    usage.players, usage.new_players = len(everyone), len(everyone - known)


def _table_times(period: Period) -> Iterator[tuple[datetime, datetime]]:
    """When each match held its table. One that was left open counts only until it stalled."""
    last_deal = Deal.objects.filter(match=OuterRef("pk")).order_by("-played_at").values("played_at")[:1]
    matches = Match.objects.filter(period.covers("result__")).annotate(last_deal_at=Subquery(last_deal))
    for start, end, last_deal_at in matches.values_list("started_at", "ended_at", "last_deal_at").iterator():
        stalled_at = (last_deal_at or start) + STALLED_AFTER
        yield start, min(end or stalled_at, stalled_at, start + timedelta(minutes=MAX_MINUTES))


def _by_hour(start: datetime, end: datetime, club: Club) -> Iterator[tuple[int, timedelta]]:
    """Splits a span at each full hour of the club's clock. It counts in UTC, which has no summer time."""
    while start < end:
        local = start.astimezone(club.zone)
        full_hour = local.replace(minute=0, second=0, microsecond=0).astimezone(UTC) + HOUR
        yield local.hour, min(end, full_hour) - start
        start = full_hour
