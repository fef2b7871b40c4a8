from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from parlour.core.errors import Conflict
from parlour.members.access import page_for, staff

from . import selectors, services

MAX_LISTED = 50


@require_safe
@page_for(staff)
def jobs(request: HttpRequest) -> HttpResponse:
    context = {
        "failed": selectors.failed_jobs()[:MAX_LISTED],
        "unfinished": selectors.unfinished_jobs()[:MAX_LISTED],
        "is_stalled": selectors.worker_is_stalled(),
    }
    return render(request, "jobs/jobs.html", context)


@require_POST
@page_for(staff)
def retry(request: HttpRequest, pk: UUID) -> HttpResponse:
    try:
        services.retry(job_id=pk)
        messages.success(request, _("The job will be tried again now."))
    except Conflict as refusal:
        messages.info(request, refusal.detail)
    return redirect("jobs:jobs")
