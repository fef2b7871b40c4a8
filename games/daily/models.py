from uuid import uuid4

from django.db import models

from parlour.members.models import Account, Player

MAX_REASON_LENGTH = 200


class Day(models.Model):
    """A date on which someone played. Its row is locked to record a result or close the day."""

    date = models.DateField(primary_key=True)
    is_frozen = models.BooleanField(default=False, help_text="Closed, with its points given out.")
    ranking_token = models.UUIDField(default=uuid4, help_text="Replaced whenever its rankings may change.")

    def __str__(self) -> str:
        return self.date.isoformat()


class Result(models.Model):
    """The outcome of one try at a ranked puzzle, as the server computed it."""

    id = models.UUIDField(primary_key=True, help_text="That of the try.")
    puzzle = models.CharField(max_length=20)
    day = models.ForeignKey(Day, models.PROTECT, related_name="results")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    merit = models.BigIntegerField(help_text="The puzzle's whole order in one number. Higher is better.")
    facts = models.JSONField(help_text="The puzzle's own figures, as its ranking shows them.")
    achieved_at = models.DateTimeField()
    counts = models.BooleanField(default=False, help_text="The player's best of the day that is not struck.")
    points = models.PositiveSmallIntegerField(default=0, help_text="Towards the month, once the day closes.")
    struck_by = models.ForeignKey(Account, models.PROTECT, null=True, blank=True, related_name="+")
    strike_reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)

    class Meta:
        indexes = [models.Index(fields=["puzzle", "day", "-merit"])]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "puzzle", "day"], condition=models.Q(counts=True), name="one_result_counts"
            ),
            models.CheckConstraint(
                condition=models.Q(counts=False) | models.Q(struck_by=None),
                name="struck_results_do_not_count",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.puzzle} {self.day_id}"

    @property
    def person(self) -> Player:
        """A result keeps the player that it was made under, so that a merge can be undone."""
        return self.player.merged_into or self.player
