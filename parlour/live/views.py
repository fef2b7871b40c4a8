from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from parlour.core.errors import Unavailable

from .feed import CONTENT_TYPE, FEED_HEADER, PURPOSE, Feed, Purpose, event

STREAM = OpenApiResponse(
    OpenApiTypes.STR,
    description='Server-sent events. Each `data` is `{"version": n}`, the present one first. A slow reader '
    "skips versions. A comment comes every 15 s, and the stream ends when access does.",
)


# Route a subclass at a path that ends in `events/`: `EventStreams` then holds its answer open.
class EventsView(APIView):
    def feed(self, request: Request, *args: Any, **kwargs: Any) -> Feed:
        """What this request follows. It is asked again at each heartbeat, and may refuse then too."""
        raise NotImplementedError

    @extend_schema(responses={(200, CONTENT_TYPE): STREAM})
    def get(self, request: Request, **arguments: Any) -> HttpResponse:
        feed = self.feed(request, **arguments)
        if _purpose(request) is Purpose.TURN_AWAY:
            detail = _("The server already updates %(most)d screens, which is its limit. Try again later.")
            raise Unavailable(detail % {"most": settings.PARLOUR_MAX_STREAMS}, code="too_many_streams")
        headers = {FEED_HEADER: feed.encode(), "Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return HttpResponse(event(feed.version or 0), content_type=CONTENT_TYPE, headers=headers)

    def check_throttles(self, request: Request) -> None:
        if _purpose(request) is Purpose.OPEN:
            super().check_throttles(request)


def _purpose(request: Request) -> Purpose:
    return Purpose(request.META.get("asgi.scope", {}).get(PURPOSE, Purpose.OPEN))
