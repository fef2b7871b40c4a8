from http import HTTPStatus

from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse, JsonResponse

from parlour.core.http import View
from parlour.jobs.selectors import worker_is_stalled


def healthz(get_response: View) -> View:
    """Answers /healthz ahead of the host check and the https redirect, which a probe knows nothing of."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return _report(request) if request.path == "/healthz" else get_response(request)

    return middleware


def _report(request: HttpRequest) -> HttpResponse:
    try:
        parts = {"database": "ok", "worker": "stalled" if worker_is_stalled() else "ok"}
    except DatabaseFailure:
        parts = {"database": "down", "worker": "unknown"}
    # Scoring goes on without a worker, so a balancer must not drop the server for it. A monitor adds ?worker.
    is_well = parts["worker" if "worker" in request.GET else "database"] == "ok"
    status = HTTPStatus.OK if is_well else HTTPStatus.SERVICE_UNAVAILABLE
    return JsonResponse(parts, status=status, headers={"Cache-Control": "no-store"})
