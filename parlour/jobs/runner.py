"""Runs job rows. A running job holds a lease, which lapses if its worker dies."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error, IntegrityError, connections
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from parlour.api.problems import as_refusal
from parlour.core.db import write_transaction
from parlour.core.errors import Refusal

from .kinds import KINDS
from .models import Heartbeat, Job, Status

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 4
LEASE_SWEEPS = 3


def run_due() -> None:
    """Run jobs, oldest first, until none is due."""
    while job := _claim():
        with translation.override(job.language):
            _run(job)


def record_heartbeat() -> None:
    with write_transaction():
        Heartbeat.objects.bulk_create(
            [Heartbeat(at=timezone.now())], update_conflicts=True, unique_fields=["id"], update_fields=["at"]
        )


def give_up_attempt(job: Job, *, error: str, wait: timedelta) -> None:
    """Let the job be tried again after `wait`, or fail it if that was its last attempt."""
    if job.attempts >= MAX_ATTEMPTS:
        _end(job, Status.FAILED, error)
    else:
        _update(job, status=Status.WAITING, due_at=timezone.now() + wait, error=error)


def _claim() -> Job | None:
    while True:
        now = timezone.now()
        running = Job.objects.filter(status=Status.RUNNING).values("key")
        due = Job.objects.filter(status=Status.WAITING, due_at__lte=now).exclude(key__in=running)
        if not (job := due.order_by("due_at").first()):
            return None
        unclaimed = Job.objects.filter(pk=job.pk, status=Status.WAITING, attempts=job.attempts)
        job.attempts, job.started_at = job.attempts + 1, now
        try:
            with write_transaction():
                if unclaimed.update(
                    status=Status.RUNNING, attempts=job.attempts, started_at=now, due_at=_lease_end(), done=0
                ):
                    return job
        except IntegrityError:
            continue  # Another worker has just started an alike job.


def _run(job: Job) -> None:
    try:
        with _lease(job):
            KINDS[job.kind].run(lambda done, total: _update(job, done=done, total=total), **job.arguments)
    except Refusal as refusal:
        _end(job, Status.FAILED, refusal.detail)
    except Exception as error:
        if failure := as_refusal(error):  # Such as a full disk, which may have room by the next attempt.
            cause = failure.detail
        else:
            logger.exception("Job %s (%s) failed on attempt %d.", job.pk, job.kind, job.attempts)
            cause = _("It stopped on an unexpected error (%(name)s). The server's log has the details.")
            cause %= {"name": type(error).__name__}
        wait = timedelta(seconds=settings.PARLOUR_SWEEP_S * 3 ** (job.attempts - 1))
        give_up_attempt(job, error=cause, wait=wait)
    else:
        _end(job, Status.DONE)


def _end(job: Job, status: Status, error: str = "") -> None:
    with write_transaction():
        if _held(job).update(status=status, error=error, ended_at=timezone.now()):
            # Earlier failures of the same work are out of date now, so staff need not see them.
            Job.objects.filter(key=job.key, status=Status.FAILED).exclude(pk=job.pk).delete()


def _update(job: Job, **fields: object) -> None:
    with write_transaction():
        _held(job).update(**fields)


def _held(job: Job) -> QuerySet[Job]:
    """Selects the job's row, unless its lease ran out and another attempt has taken it over."""
    return Job.objects.filter(pk=job.pk, status=Status.RUNNING, started_at=job.started_at)


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.PARLOUR_SWEEP_S * LEASE_SWEEPS)


@contextmanager
def _lease(job: Job) -> Iterator[None]:
    ended = threading.Event()

    def renew() -> None:
        while not ended.wait(settings.PARLOUR_SWEEP_S):
            try:
                _update(job, due_at=_lease_end())
                record_heartbeat()
            except Error as error:
                logger.warning("The lease of job %s could not be renewed: %s", job.pk, error)
            finally:
                connections.close_all()

    threading.Thread(target=renew, name="jobs-lease", daemon=True).start()
    try:
        yield
    finally:
        ended.set()
