"""How the leaders' points grew over a season."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple, TypeVar

from parlour.members.models import Player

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
    """Each begins before the first night, with whatever results have no date."""


def season_chart(rows: Sequence[Standing[Player]]) -> Chart:
    leaders = rows[:LEADERS]
    days = {line.day for row in rows for line in row.record.lines if line.day}
    days |= {day for row in leaders for day, _points in row.record.adjustments}
    nights = thinned(sorted(days), MAX_STEPS)
    return Chart(nights, [Curve(row.who, _curve(row.record, nights)) for row in leaders if nights])


def thinned(values: Sequence[T], most: int) -> list[T]:
    """Evenly spaced, with the first and the last."""
    if len(values) <= most:
        return list(values)
    return [values[step * (len(values) - 1) // (most - 1)] for step in range(most)]


def _curve(record: Record, nights: Sequence[date]) -> list[Fraction]:
    """The figure after one night is the figure before the next."""
    return [*(record.before(night).points for night in nights), record.points]
