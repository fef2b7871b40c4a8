from http import HTTPStatus

from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse, JsonResponse

from parlour.core.http import View
from parlour.core.integrity import damage_is_recorded, is_damage, record_damage
from parlour.jobs.selectors import worker_is_stalled

from .disk import Space, disk_space


def healthz(get_response: View) -> View:
    """Answers /healthz ahead of the host check and the https redirect, which a probe knows nothing of."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return _report(request) if request.path == "/healthz" else get_response(request)

    return middleware


def _report(request: HttpRequest) -> HttpResponse:
    try:
        database, worker = "ok", "stalled" if worker_is_stalled() else "ok"
    except DatabaseFailure as error:
        database, worker = "down", "unknown"
        if is_damage(error):
            record_damage()
    parts = {
        "database": "damaged" if damage_is_recorded() else database,
        "worker": worker,
        "disk": disk_space(),
    }
    is_well = parts["database"] == "ok" and parts["disk"] != Space.FULL
    # Scoring goes on without a worker, so a balancer must not drop the server for it. A monitor adds ?worker.
    if "worker" in request.GET and worker != "ok":
        is_well = False
    status = HTTPStatus.OK if is_well else HTTPStatus.SERVICE_UNAVAILABLE
    return JsonResponse(parts, status=status, headers={"Cache-Control": "no-store"})
