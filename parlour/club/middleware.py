from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from parlour.core.http import View

from .selectors import current_club


def club_time_zone(get_response: View) -> View:
    """Activates the parlour's time zone for pages. The API uses UTC, so it skips this query."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            return get_response(request)
        try:
            zone = current_club().zone
        except DatabaseError:
            return get_response(request)  # The view will get the same error, and explain it.
        with timezone.override(zone):
            return get_response(request)

    return middleware
