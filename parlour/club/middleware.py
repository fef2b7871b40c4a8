from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from parlour.core.http import View

from .selectors import current_club


def club_time_zone(get_response: View) -> View:
    """Pages show the parlour's time. The API speaks UTC, and is spared the query."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            return get_response(request)
        try:
            zone = current_club().zone
        except DatabaseError:
            return get_response(request)  # The view will meet the same fault, and explain it.
        with timezone.override(zone):
            return get_response(request)

    return middleware
