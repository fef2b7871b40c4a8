from decimal import Decimal
from typing import Self
from uuid import UUID, uuid4

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from parlour.core.models import Versioned
from parlour.members.models import Player
from scoring.matches.models import Match

from .seasons import Season, Team

# An imported match may have this many players. One that is entered from paper has fewer.
MAX_PLAYERS_IN_MATCH = 12


class Batch(models.Model):
    """Results that are written over many transactions, and appear or vanish in one."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    season = models.ForeignKey(Season, models.PROTECT, related_name="batches")
    is_published = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return str(self.id)


def is_published(path: str = "") -> Q:
    """Selects results that are not in a hidden batch. Pass `result__` to filter rows that belong to one."""
    return Q(**{f"{path}batch": None}) | Q(**{f"{path}batch__is_published": True})


def stands(path: str = "") -> Q:
    """Selects results that are published and finished, and so neither void nor reopened."""
    return is_published(path) & Q(**{f"{path}status": Result.Status.FINISHED})


def counts_in(season: Season, path: str = "") -> Q:
    long_enough = Q(**{f"{path}deals": None}) | Q(**{f"{path}deals__gte": season.min_deals})
    return stands(path) & long_enough & Q(**{f"{path}season": season, f"{path}awaits_reopening": False})


def order_of_play(path: str = "") -> list[models.OrderBy]:
    """Results with no date come first: they are from old spreadsheets."""
    later = (F(path + field).asc() for field in ("ordered_at", "sequence", "id"))
    return [F(f"{path}day").asc(nulls_first=True), *later]


class ResultQuerySet(models.QuerySet["Result"]):
    def on_record(self) -> Self:
        """Keeps finished and void results, and leaves out matches that are being played again."""
        return self.filter(is_published()).exclude(status=Result.Status.REOPENED)

    def standing(self) -> Self:
        return self.filter(stands())

    def counting_in(self, season: Season) -> Self:
        return self.filter(counts_in(season))

    def in_order_of_play(self) -> Self:
        return self.order_by(*order_of_play())


class Result(Versioned):
    """How a match ended. One from paper or an import has no ledger, and so no `match`."""

    class Status(models.TextChoices):
        FINISHED = "finished"
        REOPENED = "reopened"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=uuid4)
    match = models.OneToOneField(Match, models.PROTECT, null=True, blank=True, related_name="result")
    batch = models.ForeignKey(Batch, models.CASCADE, null=True, blank=True, related_name="results")
    season = models.ForeignKey(Season, models.PROTECT, null=True, blank=True, related_name="results")
    status = models.CharField(max_length=10, choices=Status, default=Status.FINISHED)
    awaits_reopening = models.BooleanField(default=False, help_text="It ended after its season closed.")
    deals = models.PositiveSmallIntegerField(null=True, blank=True)
    day = models.DateField(
        null=True, blank=True, db_index=True, help_text="The club night on which it began."
    )
    ordered_at = models.DateTimeField(default=timezone.now, help_text="When it began, or else was entered.")
    sequence = models.PositiveIntegerField(default=0, help_text="Its place in its batch.")
    fingerprint = models.CharField(max_length=32, blank=True, help_text="Set by imports.")
    earlier_teams = models.JSONField(
        null=True, blank=True, help_text="For each season that it was moved out of, each player's team there."
    )

    objects = ResultQuerySet.as_manager()
    change_scope = "season_id"

    class Meta:
        indexes = [models.Index(fields=["season", "day"], name="results_of_a_season")]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def is_settled(self) -> bool:
        """Whether it is finished, and was not finished after its season had closed."""
        return self.status == self.Status.FINISHED and not self.awaits_reopening

    @property
    def is_too_short(self) -> bool:
        return bool(self.season and self.deals is not None and self.deals < self.season.min_deals)

    @property
    def counts(self) -> bool:
        """Whether this published result is in its season's standings. `counts_in` is the same as a query."""
        return self.season_id is not None and self.is_settled and not self.is_too_short

    def nets(self) -> list[tuple[UUID, Decimal]]:
        return [(score.player_id, score.net) for score in self.scores.order_by("position")]


class Score(models.Model):
    """One player's part in a result."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="scores", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="scores")
    team = models.ForeignKey(Team, models.PROTECT, null=True, blank=True, related_name="scores")
    position = models.PositiveSmallIntegerField(help_text="The starting seat, or the order written down.")
    hundredths = models.BigIntegerField(help_text="The net score × 100: SQLite's decimals are not exact.")
    place = models.PositiveSmallIntegerField()
    sharing = models.PositiveSmallIntegerField(help_text="How many players hold that place.")
    size = models.PositiveSmallIntegerField(help_text="How many players the match had.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "position"], name="one_score_a_position")]

    def __str__(self) -> str:
        return str(self.net)

    @property
    def net(self) -> Decimal:
        return Decimal(self.hundredths) / 100


class Appearance(models.Model):
    """What one player did in the deals that they themselves sat in. A substitute has their own."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="appearances")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    deals = models.PositiveSmallIntegerField(default=0)
    typed_deals = models.PositiveSmallIntegerField(
        default=0, help_text="Those of the deals that were typed or on a plain pad, and so name no winner."
    )
    wins = models.PositiveSmallIntegerField(default=0)
    self_draws = models.PositiveSmallIntegerField(default=0)
    deal_ins = models.PositiveSmallIntegerField(default=0)
    dealer_run = models.PositiveSmallIntegerField(default=0, help_text="The most deals running as dealer.")

    def __str__(self) -> str:
        return f"{self.deals} deals"


class Win(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="wins")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    deal_number = models.PositiveSmallIntegerField()
    score = models.BigIntegerField(db_index=True)
    points = models.PositiveIntegerField()
    fan = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return str(self.score)


class Yaku(models.Model):
    """One yaku or limit hand in a win. Its name is in the match's frozen rules."""

    win = models.ForeignKey(Win, models.CASCADE, related_name="yaku")
    key = models.TextField()

    class Meta:
        verbose_name_plural = "yaku"

    def __str__(self) -> str:
        return self.key
