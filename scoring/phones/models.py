from django.db import models

from parlour.members.models import Player
from scoring.matches.models import Match


class SeatClaim(models.Model):
    """A phone that enters one player's hands in one match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    phone = models.UUIDField(help_text="A hash of the id that the phone claimed with.")
    is_released = models.BooleanField(default=False, help_text="Kept, so that a late retry claims nothing.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "phone"], name="one_claim_a_phone"),
            models.UniqueConstraint(
                fields=["match", "player"], condition=models.Q(is_released=False), name="one_phone_a_player"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.match_id}"


class OpenDeal(models.Model):
    """A win whose hands are being counted. A later entry can end it, without touching this row."""

    id = models.UUIDField(primary_key=True, help_text="Made by the client.")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    match_version = models.PositiveIntegerField()
    turn = models.JSONField(help_text="The passes, repeats and seats that it was opened under.")
    is_closed = models.BooleanField(default=False, help_text="Kept, so that a late retry opens nothing.")
    revision = models.PositiveIntegerField(default=0, help_text="Of `win`. Each hand has its own.")
    win = models.JSONField(help_text="The winner, and the outcome and discarder once they are known.")
    hands = models.JSONField(default=dict, help_text="A `SharedHand` for each seat that has begun.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match"], condition=models.Q(is_closed=False), name="one_open_deal_a_match"
            )
        ]

    def __str__(self) -> str:
        return str(self.id)
