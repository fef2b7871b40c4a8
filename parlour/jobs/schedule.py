"""What a worker does every few seconds."""

from datetime import timedelta

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction

from .kinds import KINDS
from .models import Job, Status
from .runner import give_up_attempt, record_heartbeat
from .services import enqueue

KEEP_DONE = timedelta(days=8)


def sweep() -> None:
    """Take back the jobs of dead workers, add the periodic jobs that are due, and forget old ones."""
    now = timezone.now()
    with write_transaction():
        record_heartbeat()
        for job in Job.objects.select_for_update().filter(status=Status.RUNNING, due_at__lt=now):
            with translation.override(job.language):
                give_up_attempt(job, error=_("The server stopped while this was running."), wait=timedelta())
        Job.objects.filter(status=Status.DONE, due_at__lt=now - KEEP_DONE).delete()
    for kind in KINDS:
        # Jobs dated in the future are ignored, so that a clock that was once wrong cannot delay backups.
        if (
            kind.every
            and not Job.objects.filter(kind=kind.name, created_at__range=(now - kind.every, now)).exists()
        ):
            enqueue(kind)
