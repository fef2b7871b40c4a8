from uuid import uuid4

from django.db import models

from games.daily.models import Day
from parlour.members.models import Player

from .engine.game import Action

PUZZLE = "twenty-one"


class Deck(models.Model):
    """The day's ranked deck. It is shuffled on first use, and its order never leaves the server."""

    day = models.OneToOneField(Day, models.PROTECT, primary_key=True, related_name="+")
    cards = models.JSONField(help_text="Top card first.")

    def __str__(self) -> str:
        return str(self.day_id)


class Try(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    deck = models.ForeignKey(Deck, models.PROTECT, related_name="tries")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "player"], name="one_game_a_day")]

    def __str__(self) -> str:
        return str(self.deck_id)


class Decision(models.Model):
    id = models.UUIDField(primary_key=True, help_text="Made by the client, so that a retry draws once.")
    attempt = models.ForeignKey(Try, models.PROTECT, related_name="decisions")
    version = models.PositiveSmallIntegerField(help_text="The one that it was made at.")
    action = models.CharField(max_length=5, choices=[(action.value, action.value) for action in Action])

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["attempt", "version"], name="one_decision_a_version")]

    def __str__(self) -> str:
        return self.action
