from uuid import uuid4

from django.db import models
from django.utils import timezone

from parlour.members.models import Account, Player


class Merge(models.Model):
    """Records that two players are one person. `Player.merged_into` points at the end of a chain of these."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    duplicate = models.OneToOneField(Player, models.PROTECT, related_name="+")
    kept = models.ForeignKey(Player, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.ForeignKey(Account, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return f"{self.duplicate} → {self.kept}"
