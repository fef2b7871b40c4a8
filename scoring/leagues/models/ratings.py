from django.db import models

from parlour.members.models import Player


class RatingRun(models.Model):
    """One computation of everyone's rating. Readers see only the published one."""

    is_published = models.BooleanField(default=False)
    results = models.PositiveIntegerField(help_text="How many it rated.")
    digest = models.CharField(max_length=64, help_text="Of those results, in order.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_published"], condition=models.Q(is_published=True), name="one_published_run"
            )
        ]

    def __str__(self) -> str:
        return self.digest


class Rating(models.Model):
    run = models.ForeignKey(RatingRun, models.CASCADE, related_name="ratings", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.IntegerField(help_text="The figure that players see.")
    matches = models.PositiveIntegerField()
    curve = models.JSONField(help_text="The value after each match.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "player"], name="one_rating_a_player")]

    def __str__(self) -> str:
        return str(self.value)
