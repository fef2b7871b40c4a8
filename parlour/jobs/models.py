import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .kinds import KINDS


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    RUNNING = "running", _("Running")
    DONE = "done", _("Done")
    FAILED = "failed", _("Failed")


class Job(models.Model):
    """A piece of background work. It is stored in the same transaction as the write that needs it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=100)
    arguments = models.JSONField(default=dict)
    # A digest of kind and arguments: jobs that share it are *alike*.
    key = models.CharField(max_length=64, db_index=True)
    language = models.CharField(max_length=10)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    done = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # For a waiting job, when it may start. For a running one, when its lease runs out.
    due_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["key"], condition=Q(started_at=None), name="one_unstarted_job_alike"
            ),
            models.UniqueConstraint(
                fields=["key"], condition=Q(status="running"), name="one_running_job_alike"
            ),
        ]
        indexes = [models.Index(fields=["status", "due_at"]), models.Index(fields=["kind", "created_at"])]

    def __str__(self) -> str:
        return str(KINDS[self.kind].label) if self.kind in KINDS else self.kind


class Heartbeat(models.Model):
    """The single row that records when a worker was last known to be alive."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    class Meta:
        db_table = "jobs_pulse"

    def __str__(self) -> str:
        return self.at.isoformat()
