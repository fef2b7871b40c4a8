"""Draws the rounds that have not started again when a player is merged, unmerged or anonymised."""

from contextlib import suppress
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet

from parlour.core.errors import Refusal
from parlour.live.publish import publish
from parlour.members.records import PlayerRecords

from .models import Night, Round, Sitting, WaitingPlayer
from .selectors import Plan, nights_in_full
from .services import Arrangement, replan_night

# Drawing holds up other writes. An older night that was never finished asks to be drawn when it is opened.
MOST_NIGHTS_REDRAWN = 5


def _unfinished_nights(player_ids: set[UUID]) -> QuerySet[Night]:
    theirs = Night.players.through.objects.filter(player__in=player_ids).values("night")
    nights = Night.objects.filter(pk__in=theirs)
    started = Count("rounds", filter=Q(rounds__started_at__isnull=False))
    return nights.alias(started=started).filter(started__lt=F("round_count")).order_by("-created_at")


def _follow_merge(player_ids: set[UUID]) -> None:
    _redraw(list(_unfinished_nights(player_ids).values_list("pk", flat=True)))


def _take_out(player_ids: set[UUID]) -> None:
    night_ids = list(_unfinished_nights(player_ids).values_list("pk", flat=True))
    Night.players.through.objects.filter(night__in=night_ids, player__in=player_ids).delete()
    WaitingPlayer.objects.filter(player__in=player_ids).delete()
    _redraw(night_ids)


def _redraw(night_ids: list[UUID]) -> None:
    """Only rounds that no longer seat the right people are drawn again, since players have seen them."""
    Night.objects.filter(pk__in=night_ids).update(version=F("version") + 1)
    for night in nights_in_full().filter(pk__in=night_ids[:MOST_NIGHTS_REDRAWN]):
        publish(night.topic, night.version)
        if Plan(night).upcoming and Plan(night).awaits_draw:
            night.rounds.filter(started_at=None).delete()
            # With too few players left, the night has no rounds to come until staff add some.
            with suppress(Refusal):
                replan_night(night=night, version=night.version, arrangement=Arrangement.of(night))


# Someone who may not sign in may still play.
NIGHT_RECORDS = PlayerRecords(
    models=[Night, Round, Sitting, WaitingPlayer],
    blocked=None,
    merged=_follow_merge,
    unmerged=_follow_merge,
    anonymised=_take_out,
)
