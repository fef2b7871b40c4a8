from django.db import models
from django.utils import timezone


class Versioned(models.Model):
    """Something that two people may edit at once. Services change it through `lock_for_edit`."""

    version = models.PositiveIntegerField(default=0, db_default=0, help_text="Each edit adds 1.")

    class Meta:
        abstract = True


class IdempotencyKey(models.Model):
    """A request that has been carried out, so that sending it again stores nothing."""

    key = models.CharField(max_length=64, primary_key=True)
    request_digest = models.CharField(max_length=64)
    outcome = models.TextField(help_text="The page that a form led to, or the id of what a route stored.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key
