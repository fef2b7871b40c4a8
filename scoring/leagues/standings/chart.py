"""How the leaders' points grew over a season."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple, TypeVar

from django.db.models import F

from parlour.members.models import Player

from ..identity import Identities
from ..models import Season
from .queries import Grouping, read_records
from .record import Record
from .selectors import Standing

T = TypeVar("T")

LEADERS = 8
MAX_STEPS = 40


class Curve(NamedTuple):
    player: Player
    points: list[Fraction]


class Chart(NamedTuple):
    nights: list[date]
    curves: list[Curve]
    """Each curve's first point is before the first night, and includes the results that have no date."""


def season_chart(season: Season, rows: Sequence[Standing[Player]]) -> Chart:
    leaders, identities = {row.who.pk: row.who for row in rows[:LEADERS]}, Identities.in_season(season)
    grouping = Grouping("player", season.counting, identities.person)
    records = read_records(season, grouping, day=F("result__day"), only=identities.aliases(*leaders))
    days = {line.day for record in records.values() for line in record.lines if line.day}
    days |= {day for record in records.values() for day, _points in record.adjustments}
    nights = thinned(sorted(days), MAX_STEPS)
    curves = [
        Curve(player, _curve(records[key], nights)) for key, player in leaders.items() if key in records
    ]
    return Chart(nights, curves if nights else [])


def thinned(values: Sequence[T], most: int) -> list[T]:
    """Returns at most `most` evenly spaced values, which include the first and the last."""
    if len(values) <= most:
        return list(values)
    return [values[step * (len(values) - 1) // (most - 1)] for step in range(most)]


def _curve(record: Record, nights: Sequence[date]) -> list[Fraction]:
    """Returns the points before each night, and then the present points."""
    return [*(record.before(night).points for night in nights), record.points]
