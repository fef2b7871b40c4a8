from django.db import models

from parlour.members.models import Player


class HistoryChange(models.Model):
    """A change to results that the published ratings do not include yet."""

    night = models.DateField(null=True, blank=True, help_text="The only one affected. Empty: any may be.")

    def __str__(self) -> str:
        return str(self.night)


class RatingRun(models.Model):
    """One computation of everyone's rating. Readers see only the published one."""

    is_published = models.BooleanField(default=False)
    night = models.DateField(null=True, blank=True, help_text="The latest that it covers.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_published"], condition=models.Q(is_published=True), name="one_published_run"
            )
        ]

    def __str__(self) -> str:
        return str(self.night)


class Rating(models.Model):
    run = models.ForeignKey(RatingRun, models.CASCADE, related_name="ratings", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.IntegerField(help_text="The figure that players see.")
    matches = models.PositiveIntegerField()
    curve = models.JSONField(help_text="The value after each match.")
    settled = models.JSONField(help_text="Mu, sigma and matches before the run's latest night.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "player"], name="one_rating_a_player")]

    def __str__(self) -> str:
        return str(self.value)
