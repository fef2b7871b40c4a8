from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.core.models import Versioned
from parlour.members.models import Player
from scoring.leagues.identity import person_of
from scoring.leagues.models import Season
from scoring.matches.models import Match
from scoring.rulesets.models import Ruleset
from scoring.tables.models import Table

MAX_NAME_LENGTH = 60
MAX_PRIZES = 20
SEAT_FIELDS = ("east", "south", "west", "north", "fifth")


class Method(models.TextChoices):
    MIXED = "mixed", _("Mixed: everyone meets new people")
    STANDINGS = "standings", _("By standings: neighbours meet, a round at a time")


class Leftovers(models.TextChoices):
    SIT_OUT = "sit_out", _("The rest sit out in turn")
    FIVES = "fives", _("Some tables of five")
    THREES = "threes", _("Some tables of three")


class CarryOver(models.TextChoices):
    WHOLE = "whole", _("Points carry over whole")
    HALF = "half", _("Points are halved")
    NONE = "none", _("Everyone starts from zero")


class Seeding(models.TextChoices):
    TOGETHER = "together", _("The top four sit together")
    SNAKE = "snake", _("The best are spread over the tables (snake seeding)")


class Night(Versioned):
    """A club night or tournament: who has a place in it, and the rounds drawn for them."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    season = models.ForeignKey(Season, models.PROTECT, null=True, blank=True, related_name="+")
    method = models.CharField(max_length=10, choices=Method, default=Method.MIXED)
    round_count = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Each match's clock.")
    players = models.ManyToManyField(Player, related_name="+")
    tables = models.ManyToManyField(Table, related_name="+", blank=True)
    leftovers = models.CharField(max_length=10, choices=Leftovers, default=Leftovers.SIT_OUT)
    created_at = models.DateTimeField(default=timezone.now)
    is_closed = models.BooleanField(
        default=False, help_text="Everyone has gone home. Starting a round, or saving it, opens it again."
    )

    starts_at = models.DateTimeField(null=True, blank=True, help_text="Without it, nobody can sign up.")
    places = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Later sign-ups wait.")
    sign_ups_since_edit = models.PositiveIntegerField(
        default=0, help_text="How many of the latest versions only signed someone up or off."
    )

    ruleset = models.ForeignKey(Ruleset, models.PROTECT, null=True, blank=True, related_name="+")
    overrides = models.JSONField(default=dict, blank=True, help_text="What differs from the ruleset.")

    final_size = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Planned, or as cut.")
    carry_over = models.CharField(max_length=10, choices=CarryOver, default=CarryOver.WHOLE)
    seeding = models.CharField(max_length=10, choices=Seeding, default=Seeding.TOGETHER)
    prizes = models.JSONField(default=list, blank=True, help_text="By place, from the first.")
    best_hand_prize = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)

    change_scope = models.Case(models.When(season__league__is_public=True, then="season_id"))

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

    @property
    def waiting(self) -> list[Player]:
        """The people on the waiting list, the next to get a place first."""
        people = set(self.people)
        listed = dict.fromkeys(person_of(row.player) for row in self.waiting_list.all())
        return [person for person in listed if person not in people]


class WaitingPlayer(models.Model):
    """Someone who signed up when the night's places were taken."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="waiting_list", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["night", "player"], name="one_wait_a_player")]

    def __str__(self) -> str:
        return str(self.player)


class Round(models.Model):
    """One round of a night. Once it has started, drawing again leaves it as it is."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    sitting_out = models.ManyToManyField(Player, related_name="+", blank=True)
    is_final = models.BooleanField(default=False, help_text="It is played after the cut.")
    started_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True, help_text="When the room's clock runs out.")
    time_left = models.DurationField(null=True, blank=True, help_text="Set while the clock is paused.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="one_round_a_number")]

    def __str__(self) -> str:
        return f"round {self.number}"

    @property
    def label(self) -> str:
        name = _("Round %(number)s: final") if self.is_final else _("Round %(number)s")
        return name % {"number": self.number}

    @property
    def resting(self) -> list[Player]:
        return [person_of(player, self.night.season) for player in self.sitting_out.all()]

    @property
    def everyone(self) -> list[Player]:
        """Its players table by table, and then those who sit out."""
        return [player for sitting in self.sittings.all() for player in sitting.players] + self.resting


class Sitting(models.Model):
    """Three to five players at one table for one round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="sittings")
    number = models.PositiveSmallIntegerField()
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    east = models.ForeignKey(Player, models.PROTECT, related_name="+")
    south = models.ForeignKey(Player, models.PROTECT, related_name="+")
    west = models.ForeignKey(Player, models.PROTECT, related_name="+")
    north = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    fifth = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, blank=True, related_name="+")
    time_left = models.DurationField(null=True, blank=True, help_text="On its match's clock, while paused.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_sitting_a_number")]

    def __str__(self) -> str:
        return f"sitting {self.number}"

    @property
    def label(self) -> str:
        return self.table.name if self.table else _("Table %(number)s") % {"number": self.number}

    @property
    def players(self) -> list[Player]:
        """East first. A merged player is replaced by the one who was kept."""
        seated = filter(None, (getattr(self, seat) for seat in SEAT_FIELDS))
        return [person_of(player, self.round.night.season) for player in seated]
