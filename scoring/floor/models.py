from uuid import uuid4

from django.db import models
from django.utils import timezone

from parlour.members.models import Player


class WalkIn(models.Model):
    """Someone who asked for a table. They wait until they are seated in any match, or the night ends."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    arrived_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["arrived_at", "id"]

    def __str__(self) -> str:
        return str(self.person)

    @property
    def person(self) -> Player:
        return self.player.merged_into or self.player
