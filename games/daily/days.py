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


def closes_at(day: Day) -> datetime:
    return datetime.combine(day.date + timedelta(days=1), CLOSING_TIME, current_club().zone)


def is_closed(day: Day) -> bool:
    """By the clock, so that a worker that is behind lets no late result in."""
    return day.is_frozen or timezone.now() >= closes_at(day)


def locked_day(on: date) -> Day:
    """Call inside a write transaction, which then has the day's results to itself."""
    return Day.objects.select_for_update().get_or_create(date=on)[0]


def require_open(day: Day) -> None:
    if is_closed(day):
        raise Conflict(_("This day has closed, so its ranking can no longer change."), code="day_closed")
