from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import get_language

from scoring.engine.items import Name
from scoring.engine.rules import Rules

from .drafts import MAX_NAME_LENGTH, Draft

MAX_KEY_LENGTH = 50


class Ruleset(models.Model):
    """A preset, or a club's own rules. What it says is in its newest version."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    key = models.SlugField(max_length=MAX_KEY_LENGTH, unique=True)
    is_preset = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.key


class RulesetVersion(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    name_en = models.CharField(max_length=MAX_NAME_LENGTH)
    name_ko = models.CharField(max_length=MAX_NAME_LENGTH)
    document = models.JSONField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ruleset", "number"], name="one_ruleset_version")]

    def __str__(self) -> str:
        return self.name.in_language(get_language())

    @property
    def name(self) -> Name:
        return Name(self.name_en, self.name_ko)

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_document(self.document)

    @property
    def draft(self) -> Draft:
        return Draft(self.name, self.rules)
