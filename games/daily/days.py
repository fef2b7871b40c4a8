"""A puzzle day is a date in the parlour's time zone. It closes at 01:00 the night after."""

from datetime import date, datetime, time, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.club.selectors import current_club
from parlour.core.errors import Conflict

from .models import Day

CLOSING_TIME = time(1)


def today() -> date:
    return timezone.now().astimezone(current_club().zone).date()


def ends_at(on: date) -> datetime:
    return datetime.combine(on + timedelta(days=1), time(0), current_club().zone)


def milliseconds_until(moment: datetime) -> int:
    """Pages get a wait and not a time, because a browser's clock may be wrong."""
    return (moment - timezone.now()) // timedelta(milliseconds=1)


def closes_at(day: Day) -> datetime:
    return datetime.combine(day.date + timedelta(days=1), CLOSING_TIME, current_club().zone)


def is_closed(day: Day) -> bool:
    """The clock decides, so that no late result gets in while the closing job is still to run."""
    return day.is_frozen or timezone.now() >= closes_at(day)


def locked_day(on: date) -> Day:
    """Call inside a write transaction. No other one can change the day's results until it ends."""
    return Day.objects.select_for_update().get_or_create(date=on)[0]


def require_open(day: Day) -> None:
    if is_closed(day):
        raise Conflict(_("This day has closed, so its ranking can no longer change."), code="day_closed")
