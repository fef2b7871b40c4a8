"""Each log line names its request. None holds a path, since a path can hold a one-use code."""

import logging
import re
import time
import uuid
from contextvars import ContextVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from parlour.core.http import View

HEADER = "X-Request-ID"
WELL_FORMED_ID = re.compile(r"[\w-]{8,64}", re.ASCII)


logger = logging.getLogger("parlour.requests")
_request_id = ContextVar("request_id", default="-")


def log_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        given = request.headers.get(HEADER, "")
        request_id = given if WELL_FORMED_ID.fullmatch(given) else uuid.uuid4().hex[:16]
        # Never reset: Django logs a failed response after the last middleware has returned.
        _request_id.set(request_id)
        started = time.perf_counter()
        response = get_response(request)
        # A static file is cached for good, so the id of its first request would only add to its size.
        if not request.path.startswith(settings.STATIC_URL):
            response[HEADER] = request_id
        elapsed_ms = (time.perf_counter() - started) * 1000
        # Static files and the heartbeats of event streams would drown the rest.
        is_routine = response.status_code < 400 and (
            request.resolver_match is None or request.path.endswith("/events/")
        )
        level = logging.DEBUG if is_routine else logging.INFO
        logger.log(
            level, "%s %s %d %.0f ms", request.method, _route(request), response.status_code, elapsed_ms
        )
        return response

    return middleware


class RequestFilter(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.request_id = _request_id.get()
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            # Django ends the arguments of these messages with the path.
            record.args = (*record.args[:-1], _route(request)) if record.args else ()
        return True


def _route(request: HttpRequest) -> str:
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
