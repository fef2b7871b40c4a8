from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.core.models import Versioned
from parlour.members.models import Player
from scoring.leagues.identity import person_of
from scoring.leagues.models import Season
from scoring.matches.models import Match
from scoring.tables.models import Table

MAX_NAME_LENGTH = 60


class Method(models.TextChoices):
    MIXED = "mixed", _("Mixed: everyone meets new people")
    STANDINGS = "standings", _("By standings: neighbours meet, a round at a time")


class Night(Versioned):
    """A club night or tournament: who is here now, and the rounds drawn for them."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    season = models.ForeignKey(Season, models.PROTECT, null=True, blank=True, related_name="+")
    method = models.CharField(max_length=10, choices=Method, default=Method.MIXED)
    round_count = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Each match's clock.")
    players = models.ManyToManyField(Player, related_name="+")
    tables = models.ManyToManyField(Table, related_name="+", blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def topic(self) -> str:
        return f"night:{self.pk}"

    @property
    def people(self) -> list[Player]:
        """The people who are here. Two players who were merged are one person."""
        return list(dict.fromkeys(map(person_of, self.players.all())))


class Round(models.Model):
    """One round of a night. Once it has started, drawing again leaves it as it is."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    sitting_out = models.ManyToManyField(Player, related_name="+", blank=True)
    started_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="one_round_a_number")]

    def __str__(self) -> str:
        return f"round {self.number}"

    @property
    def resting(self) -> list[Player]:
        return [person_of(player, self.night.season) for player in self.sitting_out.all()]


class Sitting(models.Model):
    """Four players at one table for one round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="sittings")
    number = models.PositiveSmallIntegerField()
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    east = models.ForeignKey(Player, models.PROTECT, related_name="+")
    south = models.ForeignKey(Player, models.PROTECT, related_name="+")
    west = models.ForeignKey(Player, models.PROTECT, related_name="+")
    north = models.ForeignKey(Player, models.PROTECT, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_sitting_a_number")]

    def __str__(self) -> str:
        return f"sitting {self.number}"

    @property
    def players(self) -> list[Player]:
        """The four players, East first. A merged player is replaced by the one who was kept."""
        seated = (self.east, self.south, self.west, self.north)
        return [person_of(player, self.round.night.season) for player in seated]
