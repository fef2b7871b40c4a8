"""Lays the owner's figures out as tables, for the page and for download."""

from decimal import Decimal
from math import ceil
from typing import NamedTuple

from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.club.selectors import current_club
from scoring.spreadsheets.exporting.files import Report, Value

from .usage import Usage

SHADES = 4


class Cell(NamedTuple):
    hours: float
    shade: int
    """From 0 for no play, to `SHADES` for the busiest hours."""


def short_weekdays() -> list[str]:
    """Django's Korean ones are not shortened, and would not fit a phone."""
    return _("Mon Tue Wed Thu Fri Sat Sun").split()


def hour_grid(usage: Usage) -> list[tuple[str, list[Cell]]]:
    """A row for each hour from the first with play to the last, in the order of a club night."""
    begins = current_club().day_cutoff.hour
    steps = [(hour - begins) % 24 for _weekday, hour in usage.hours]
    busiest = max(usage.hours.values(), default=0)
    grid = []
    for step in range(min(steps, default=0), max(steps, default=-1) + 1):
        hour = (begins + step) % 24
        row = [usage.hours.get((weekday, hour), 0) for weekday in WEEKDAYS]
        grid.append((f"{hour:02}:00", [Cell(each, ceil(SHADES * each / busiest)) for each in row]))
    return grid


def nights_report(usage: Usage) -> Report:
    headings = [
        *(pgettext("heading", "Date"), _("Weekday"), _("Matches"), _("Players")),
        *(_("New players"), _("Returning players"), _("Table hours")),
    ]
    rows: list[list[Value]] = [
        [
            *(night.day, str(WEEKDAYS[night.day.weekday()]), night.matches, night.players),
            *(night.new_players, night.returning_players, _rounded(night.table_hours)),
        ]
        for night in usage.nights
    ]
    return Report(_("Night by night"), headings, rows)


def hours_report(usage: Usage) -> Report:
    rows: list[list[Value]] = [
        [hour, *(_rounded(cell.hours) for cell in cells)] for hour, cells in hour_grid(usage)
    ]
    return Report(_("Table hours"), [_("Hour"), *short_weekdays()], rows)


def _rounded(hours: float) -> Decimal:
    return Decimal(round(hours * 100)) / 100


USAGE_REPORTS = {"nights": nights_report, "hours": hours_report}
