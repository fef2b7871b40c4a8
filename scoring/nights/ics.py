"""A night as an iCalendar file."""

from datetime import UTC, timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar, Event

from parlour.club.addresses import public_url
from parlour.club.selectors import current_club

from .models import Night
from .selectors import Plan

CONTENT_TYPE = "text/calendar"
# How long a round without a clock is taken to last.
USUAL_MINUTES = 60


def calendar_response(request: HttpRequest, night: Night) -> HttpResponse:
    """Its id and version let a calendar replace the copy that it was given before."""
    start = (night.starts_at or night.created_at).astimezone(UTC)
    rounds = night.round_count + bool(night.final_size and not Plan(night).finals)  # A planned final counts.
    event = Event()
    event.add("uid", str(night.pk))
    event.add("sequence", night.version)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", start)
    event.add("dtend", start + rounds * timedelta(minutes=night.minutes or USUAL_MINUTES))
    event.add("summary", night.name)
    event.add("location", current_club().name)
    event.add("url", public_url(request, reverse("seating:board", args=[night.pk])))
    calendar = Calendar()
    calendar.add("prodid", "-//Parlour//Club nights//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    headers = {"Content-Disposition": 'attachment; filename="night.ics"'}
    return HttpResponse(calendar.to_ical(), content_type=f"{CONTENT_TYPE}; charset=utf-8", headers=headers)
