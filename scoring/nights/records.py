"""Draws the rounds that have not started again when a player is merged, unmerged or anonymised."""

from contextlib import suppress
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet

from parlour.core.errors import Refusal
from parlour.members.records import PlayerRecords

from .arrangements import Arrangement
from .changes import lock_night
from .models import Night, Round, Sitting, WaitingPlayer
from .selectors import Plan, nights_in_full
from .services import replan_night
from .sign_ups import fill_places

# Drawing holds up other writes. An older night that was never finished asks to be drawn when it is opened.
MOST_NIGHTS_REDRAWN = 5


def _unfinished_nights(player_ids: set[UUID]) -> QuerySet[Night]:
    theirs = Night.players.through.objects.filter(player__in=player_ids).values("night")
    waited_for = WaitingPlayer.objects.filter(player__in=player_ids).values("night")
    nights = Night.objects.filter(Q(pk__in=theirs) | Q(pk__in=waited_for))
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
    """Only rounds that no longer seat the right people are drawn again, since players have seen them.

    A final waits for staff, who may have a tie to settle.
    """
    for index, night in enumerate(Night.objects.filter(pk__in=night_ids)):
        if Plan(lock_night(night)).takes_sign_ups:
            fill_places(night)
        plan = Plan(nights_in_full().get(pk=night.pk))
        if index < MOST_NIGHTS_REDRAWN and plan.upcoming and plan.awaits_draw and not plan.finals:
            night.rounds.filter(started_at=None).delete()
            # With too few players left, the night has no rounds to come until staff add some.
            with suppress(Refusal):
                replan_night(
                    night=plan.night, version=plan.night.version, arrangement=Arrangement.of(plan.night)
                )


# Someone who may not sign in may still play.
NIGHT_RECORDS = PlayerRecords(
    models=[Night, Round, Sitting, WaitingPlayer],
    blocked=None,
    merged=_follow_merge,
    unmerged=_follow_merge,
    anonymised=_take_out,
)
