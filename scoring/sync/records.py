"""Matches, results, standings and nights show names, so a change to a person is a change to them too."""

from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Q

from parlour.changes.log import record_changes
from parlour.changes.models import Change
from parlour.members.models import Player
from parlour.members.records import PlayerRecords
from scoring.leagues.models import Adjustment, Result, Score, Season
from scoring.leagues.results.selectors import played_by
from scoring.matches.models import Match
from scoring.nights.models import SEAT_FIELDS, Night, Round, Sitting, WaitingPlayer


def _record_all_that_shows(player_ids: set[UUID]) -> None:
    theirs = Q(player__in=player_ids)
    seated = reduce(or_, (Q((f"{seat}__in", player_ids)) for seat in SEAT_FIELDS))
    record_changes(Player.objects.filter(pk__in=player_ids))
    record_changes(
        Match.objects.filter(pk__in=Match.participants.through.objects.filter(theirs).values("match"))
    )
    record_changes(Result.objects.on_record().filter(played_by(player_ids)))
    record_changes(
        Season.objects.filter(
            Q(pk__in=Score.objects.filter(theirs).values("result__season"))
            | Q(pk__in=Adjustment.objects.filter(theirs).values("season"))
        )
    )
    record_changes(
        Night.objects.filter(
            Q(pk__in=Sitting.objects.filter(seated).values("round__night"))
            | Q(pk__in=Round.sitting_out.through.objects.filter(theirs).values("round__night"))
            | Q(pk__in=Night.players.through.objects.filter(theirs).values("night"))
            | Q(pk__in=WaitingPlayer.objects.filter(theirs).values("night"))
        )
    )


# The log holds ids and no names.
SYNC_RECORDS = PlayerRecords(
    models=[Change],
    blocked=None,
    renamed=_record_all_that_shows,
    merged=_record_all_that_shows,
    unmerged=_record_all_that_shows,
    anonymised=_record_all_that_shows,
)
