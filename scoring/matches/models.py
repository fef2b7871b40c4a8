"""`Entry` and `FrozenRules` are the record, and triggers keep them from changing. The rest is rebuildable."""

from datetime import datetime, timedelta
from uuid import uuid4

from django.db import models
from django.db.models import Q

from parlour.members.models import Account, Device, Player
from scoring.ledger.state import Status
from scoring.rulesets.models import Ruleset
from scoring.tables.models import Table

MAX_REASON_LENGTH = 200


class FrozenRules(models.Model):
    """The rules of a match as they were when it began. Matches under the same rules share a row."""

    digest = models.CharField(max_length=64, primary_key=True)
    document = models.JSONField()

    def __str__(self) -> str:
        return self.digest


class Match(models.Model):
    # Fixed when the match begins.
    id = models.UUIDField(primary_key=True, default=uuid4)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")
    frozen_rules = models.ForeignKey(FrozenRules, models.PROTECT, related_name="+")
    opening = models.JSONField(help_text="The table, players and clock that it began with.")
    request_digest = models.CharField(max_length=64, help_text="Tells a retry from a reused id.")
    started_at = models.DateTimeField(db_index=True)

    # Named as text, since leagues import matches and not the other way round.
    season = models.ForeignKey("leagues.Season", models.PROTECT, null=True, blank=True, related_name="+")

    # Worked out from its entries.
    version = models.PositiveIntegerField(default=0)
    table = models.ForeignKey(Table, models.PROTECT, related_name="matches", db_index=False)
    status = models.CharField(max_length=10, default=Status.PLAYING.value)
    ended_by = models.CharField(max_length=10, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True, help_text="When its clock runs out.")
    ended_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField()
    passes = models.PositiveSmallIntegerField(default=0)
    repeats = models.PositiveSmallIntegerField(default=0)
    players = models.JSONField(help_text="This and the next three are by position.")
    credited = models.JSONField()
    occupants = models.JSONField()
    totals = models.JSONField()
    totals_typed = models.BooleanField(default=False, help_text="The table typed its final totals.")
    chairs = models.JSONField()
    participants = models.ManyToManyField(Player, related_name="matches")

    change_scope = "table_id"

    class Meta:
        verbose_name_plural = "matches"
        indexes = [models.Index(fields=["table", "-started_at"], name="matches_at_a_table")]
        constraints = [
            models.UniqueConstraint(
                fields=["table"], condition=Q(status=Status.PLAYING.value), name="one_open_match_a_table"
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def minutes(self) -> int | None:
        """Its clock as set at the start, before any more time was given."""
        if not (ends_at := self.opening["ends_at"]):
            return None
        return round((datetime.fromisoformat(ends_at) - self.started_at) / timedelta(minutes=1))


class Entry(models.Model):
    """One write to a match. It holds ids, never names. A trigger checks that its changes sum to zero."""

    id = models.UUIDField(primary_key=True, help_text="Made by the client.")
    match = models.ForeignKey(Match, models.PROTECT, related_name="entries", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=12)
    target = models.UUIDField(null=True, blank=True)
    entered = models.JSONField()
    reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    request_digest = models.CharField(max_length=64, help_text="Tells a retry from a reused id.")
    account = models.ForeignKey(
        Account, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    device = models.ForeignKey(
        Device, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    created_at = models.DateTimeField()
    changes = models.JSONField(default=list, help_text="What it did to the totals, by position.")
    scores = models.JSONField(default=dict, help_text="The `DealScore` of each deal that it scored, by id.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["match", "version"], name="one_entry_a_version")]

    def __str__(self) -> str:
        return f"{self.kind} {self.version}"

    @property
    def change(self) -> tuple[int, ...]:
        return tuple(self.changes)


class Deal(models.Model):
    """A deal that stands."""

    id = models.UUIDField(primary_key=True, help_text="That of the entry that made it.")
    match = models.ForeignKey(Match, models.PROTECT, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    played_at = models.DateTimeField()
    passes = models.PositiveSmallIntegerField()
    repeats = models.PositiveSmallIntegerField()
    players = models.JSONField()
    chairs = models.JSONField()
    entered = models.JSONField()
    result = models.JSONField()
    corrected = models.BooleanField(default=False)
    dealer_stays = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_deal_a_number")]

    def __str__(self) -> str:
        return f"deal {self.number}"
