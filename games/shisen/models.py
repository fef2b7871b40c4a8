from enum import StrEnum
from uuid import uuid4

from django.db import models
from django.utils import timezone

from games.daily.models import Day
from parlour.members.models import Player

from .engine.board import Board
from .engine.game import Game

PUZZLE = "shisen"
MAX_SEAT_NAME_LENGTH = 100


class DailyBoard(models.Model):
    """Dealt on the day's first use, so that no board exists before its day."""

    day = models.OneToOneField(Day, models.PROTECT, primary_key=True, related_name="+")
    tiles = models.JSONField(help_text="In reading order.")
    shuffle_seed = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return str(self.day_id)

    @property
    def new_game(self) -> Game:
        return Game(Board.of(self.tiles), self.shuffle_seed)


class Try(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    board = models.ForeignKey(DailyBoard, models.PROTECT, related_name="tries")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    number = models.PositiveIntegerField(help_text="Among this player's tries of the day, from 1.")
    started_at = models.DateTimeField()
    moves = models.JSONField(null=True, blank=True, help_text="Each time and pair, once a result stands.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["board", "player", "number"], name="tries_are_numbered")
        ]

    def __str__(self) -> str:
        return f"{self.board_id} #{self.number}"


class Room(models.Model):
    """Where two people play versus. Anyone who knows its id may take the free seat."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    version = models.PositiveIntegerField(default=0)
    round = models.PositiveIntegerField(default=0, help_text="0 until both are here. A rematch adds 1.")
    seed = models.PositiveBigIntegerField(null=True, blank=True)
    starts_at = models.DateTimeField(null=True, blank=True)
    moves = models.JSONField(default=list, blank=True, help_text="This round's, as the API shows them.")
    changed_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    LEFT = "left"


class Seat(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    key_digest = models.CharField(max_length=64)
    name = models.CharField(max_length=MAX_SEAT_NAME_LENGTH, blank=True)
    selected = models.JSONField(null=True, blank=True)
    wants_rematch = models.BooleanField(default=False)
    here_until = models.DateTimeField(
        null=True, blank=True, help_text="Null for a client that does not report whether its player is here."
    )
    has_left = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_player_a_seat"),
            models.CheckConstraint(condition=models.Q(number__lt=2), name="two_seats"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def presence(self) -> Presence:
        if self.has_left:
            return Presence.LEFT
        is_away = self.here_until and self.here_until <= timezone.now()
        return Presence.AWAY if is_away else Presence.HERE
