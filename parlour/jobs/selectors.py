from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from .models import Heartbeat, Job, Status

STALLED_AFTER_SWEEPS = 6


def worker_is_stalled() -> bool:
    """Whether no worker has been heard from lately: it, beat or the broker is down."""
    lately = timezone.now() - timedelta(seconds=settings.PARLOUR_SWEEP_S * STALLED_AFTER_SWEEPS)
    return not Heartbeat.objects.filter(at__gte=lately).exists()


def failed_jobs() -> QuerySet[Job]:
    return Job.objects.filter(status=Status.FAILED).order_by("-ended_at")


def unfinished_jobs() -> QuerySet[Job]:
    return Job.objects.filter(status__in=[Status.RUNNING, Status.WAITING]).order_by("status", "due_at")
