from uuid import uuid4

from django.db import models
from django.utils import timezone


class Checkpoint(models.Model):
    """A point in the log that a cursor can name. Each is committed before the next is begun."""

    position = models.BigIntegerField(primary_key=True)
    token = models.UUIDField(default=uuid4, help_text="Tells it from one of its position before a restore.")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.position)


class Change(models.Model):
    """Says that one thing was made, changed or deleted. It is written in the transaction that did so."""

    kind = models.CharField(max_length=20, help_text="The name of the thing's model.")
    subject = models.UUIDField()
    scope = models.UUIDField(null=True, blank=True, help_text="What decided, at the time, who could read it.")
    position = models.BigIntegerField(null=True, blank=True, help_text="Its checkpoint's, once it has one.")

    class Meta:
        indexes = [models.Index(fields=["position", "id"], name="changes_in_order")]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"
