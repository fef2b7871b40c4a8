from decimal import Decimal
from uuid import UUID, uuid4

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.core.models import Versioned
from parlour.members.models import Account, Player
from scoring.rulesets.models import Ruleset

MAX_NAME_LENGTH = 60
MAX_REASON_LENGTH = 200
# SQLite keeps a decimal as a float, which is exact to 15 digits.
POINTS_DIGITS, POINTS_PLACES = 12, 4


class League(Versioned):
    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    is_public = models.BooleanField(default=False, help_text="Anyone may read its standings and results.")

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name


class RanksBy(models.TextChoices):
    NET = "net", pgettext_lazy("standings", "Net")
    RANK_POINTS = "rank_points", _("Rank points")
    BOTH = "both", _("Both, with weights")


class Counting(models.TextChoices):
    SUM = "sum", _("The sum of all matches")
    AVERAGE = "average", _("The average of all matches")
    BEST = "best", _("The sum of the best few matches")


class Ties(models.TextChoices):
    SHARED = "shared", _("Share the place and its rank points")
    SEAT = "seat", _("Are placed by starting seat, East first")


class Season(Versioned):
    id = models.UUIDField(primary_key=True, default=uuid4)
    league = models.ForeignKey(League, models.PROTECT, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)

    # Which matches it admits.
    starts = models.DateField(null=True, blank=True)
    ends = models.DateField(null=True, blank=True)
    roster = models.ManyToManyField(Player, blank=True, related_name="+", help_text="Empty: everyone.")
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, null=True, blank=True, related_name="+")
    min_deals = models.PositiveSmallIntegerField(default=0)

    # How it ranks.
    ranks_by = models.CharField(max_length=12, choices=RanksBy, default=RanksBy.NET)
    rank_points = models.JSONField(default=list, blank=True, help_text="By place at a table of four.")
    other_rank_points = models.JSONField(default=list, blank=True, help_text="A list for each other size.")
    net_weight = models.DecimalField(
        max_digits=POINTS_DIGITS, decimal_places=POINTS_PLACES, default=Decimal(1)
    )
    rank_weight = models.DecimalField(
        max_digits=POINTS_DIGITS, decimal_places=POINTS_PLACES, default=Decimal(1)
    )
    counting = models.CharField(max_length=12, choices=Counting, default=Counting.SUM)
    best_count = models.PositiveSmallIntegerField(null=True, blank=True)
    min_matches = models.PositiveSmallIntegerField(default=0)
    ties = models.CharField(max_length=12, choices=Ties, default=Ties.SHARED, help_text="Within one match.")
    tie_breaks = models.JSONField(default=list, blank=True)

    closed_at = models.DateTimeField(null=True, blank=True)
    merges_at_close = models.JSONField(default=dict, blank=True, help_text="Who was who when it closed.")
    standings_token = models.UUIDField(default=uuid4, help_text="Replaced whenever the standings may change.")

    class Meta:
        ordering = [F("closed_at").desc(nulls_first=True), "-created_at", "id"]
        constraints = [models.CheckConstraint(condition=Q(starts__lte=F("ends")), name="season_starts_first")]

    def __str__(self) -> str:
        return f"{self.league.name} · {self.name}"

    @property
    def is_closed(self) -> bool:
        return self.closed_at is not None

    def person_of(self, player: Player) -> Player:
        """Returns the player, or whoever was kept in their merge. A closed season ignores later merges."""
        if not self.is_closed:
            return player.merged_into or player
        kept_id = self.merges_at_close.get(str(player.pk))
        return Player.objects.get(pk=kept_id) if kept_id else player


class Team(Versioned):
    id = models.UUIDField(primary_key=True, default=uuid4)
    season = models.ForeignKey(Season, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=MAX_NAME_LENGTH)

    class Meta:
        ordering = ["name", "id"]
        constraints = [models.UniqueConstraint(fields=["season", "name"], name="one_team_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def members(self) -> list[Player]:
        """If two merged players were in different teams, the person is in the kept player's team."""
        memberships = self.season.memberships.select_related("player__merged_into").order_by("pk")
        team_of: dict[Player, UUID] = {}
        for membership in memberships:
            person = self.season.person_of(membership.player)
            if person == membership.player or person not in team_of:
                team_of[person] = membership.team_id
        return sorted((person for person, team_id in team_of.items() if team_id == self.pk), key=str)


class Membership(models.Model):
    """Who plays for a team now. Each score keeps the team that it was earned for."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="memberships", db_index=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "player"], name="one_team_a_player")]

    def __str__(self) -> str:
        return f"{self.player} in {self.team}"


class Adjustment(models.Model):
    """A bonus or, below zero, a penalty. Nobody pays it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    season = models.ForeignKey(Season, models.PROTECT, related_name="adjustments")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    team = models.ForeignKey(Team, models.PROTECT, null=True, blank=True, related_name="adjustments")
    points = models.DecimalField(max_digits=POINTS_DIGITS, decimal_places=POINTS_PLACES)
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    day = models.DateField()
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.ForeignKey(Account, models.PROTECT, null=True, blank=True, related_name="+")
    revoked_at = models.DateTimeField(null=True, blank=True)
    revoked_by = models.ForeignKey(Account, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.reason
