"""Matches known only by their final scores. Their scores need not add up to zero."""

from datetime import date
from uuid import UUID, uuid4

from django.db import IntegrityError
from django.utils.translation import gettext as _

from parlour.changes.log import record_change
from parlour.club.selectors import club_day
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, IdReused, Refusal
from parlour.core.versions import lock_for_edit

from ..changes import history_changed
from ..identity import Identities, find_people
from ..models import Result
from ..seasons.locks import lock_open_seasons
from ..seasons.services import MAX_PLAYERS, MIN_PLAYERS
from .scores import Nets, rewrite_scores, write_scores
from .selectors import find_result

SCORE_DIGITS, SCORE_PLACES = 14, 2


def enter_result(
    *, season_id: UUID | None, nets: Nets, day: date | None = None, result_id: UUID | None = None
) -> tuple[Result, bool]:
    """Returns the result, and whether it is new: with an id, a retry stores nothing."""
    nets = _checked(nets)
    try:
        with write_transaction():
            result = Result(id=result_id or uuid4(), season_id=season_id, day=_past(day or club_day()))
            lock_open_seasons(season_id)
            result.save(force_insert=True)
            write_scores(result, nets)
            record_change(result)
            history_changed(season_id, night=result.day)
    except (Conflict, IntegrityError):
        known = Result.objects.filter(pk=result_id).first() if result_id else None
        if known is None:
            raise
        if (known.season_id, known.day, known.nets()) != (season_id, day or known.day, nets):
            raise IdReused from None
        return known, False
    return result, True


def correct_result(
    *, result_id: UUID, nets: Nets, day: date | None = None, version: int | None = None
) -> Result:
    """Replaces the result's scores. If no day is given, its day stays as it is."""
    with write_transaction():
        result = lock_for_edit(_lock_for_correction(result_id), version)
        result.day = _past(day) if day and day != result.day else result.day
        result.save(update_fields=["day"])
        # An imported match may have more players than one from paper.
        recorded = [player_id for player_id, _net in result.nets()]
        nets = _checked(nets, most=max(MAX_PLAYERS, len(recorded)))
        rewrite_scores(result, _under_recorded_ids(nets, recorded))
        record_change(result)
        history_changed(result.season_id)
    return result


def void_result(*, result_id: UUID) -> Result:
    with write_transaction():
        result = _lock_for_correction(result_id)
        result.status = Result.Status.VOID
        result.save(update_fields=["status"])
        record_change(result)
        history_changed(result.season_id)
    return result


def _lock_for_correction(result_id: UUID) -> Result:
    result = find_result(result_id, among=Result.objects.select_for_update(of=["self"], no_key=True))
    if result.match_id:
        raise Conflict(_("This match has a score sheet. Correct or void it there."), code="has_ledger")
    if result.status == Result.Status.VOID:
        raise Conflict(_("This result is void."), code="result_void")
    lock_open_seasons(result.season_id)
    return result


def _past(day: date) -> date:
    # One day ahead is allowed, since after midnight the calendar is ahead of the club night.
    if (day - club_day()).days > 1:
        raise Refusal(_("This date is in the future."), code="future_date", field="date")
    return day


def _under_recorded_ids(nets: Nets, recorded: list[UUID]) -> Nets:
    """A merged player's score stays under the duplicate, so that undoing the merge gives it back."""
    person = Identities.now().person
    ids = {person(player_id): player_id for player_id in recorded}
    return [(ids.get(player_id, player_id), net) for player_id, net in nets]


def _checked(nets: Nets, *, most: int = MAX_PLAYERS) -> Nets:
    if not MIN_PLAYERS <= len(nets) <= most:
        raise Refusal(_("A match has from 2 to %(most)d players.") % {"most": most}, field="scores")
    people = find_people((player for player, _net in nets), field="scores")
    for row, person in enumerate(people, start=1):
        if person in people[: row - 1]:
            detail = _("Row %(row)d: %(name)s is already in this match.") % {"row": row, "name": person.label}
            raise Refusal(detail, code="seated_twice", field="scores")
    return list(nets)
