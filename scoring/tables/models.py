from uuid import uuid4

from django.db import models
from django.utils import timezone

from parlour.core.models import Versioned
from scoring.rulesets.models import Ruleset

MAX_NAME_LENGTH = 60
MAX_TABLES = 500


class Table(Versioned):
    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="tables")
    overrides = models.JSONField(default=dict, blank=True, help_text="What differs here, such as the caps.")
    players_set_caps = models.BooleanField(default=True, help_text="Players may change the caps for a match.")
    is_retired = models.BooleanField(default=False, help_text="Out of use. Its matches stay on record.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "name", "id"]

    def __str__(self) -> str:
        return self.name
