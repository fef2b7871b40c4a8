"""Saves a night with its rounds, and starts them."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.members.actors import Actor
from scoring.leagues.seasons.admission import season_as_asked
from scoring.matches.starting import start_match
from scoring.tables.models import Table

from .arrangements import Arrangement, check_arrangement, store_arrangement
from .changes import lock_as_loaded, lock_night, night_changed
from .draws import Draw, draw_rounds, store_rounds
from .models import Night, Sitting
from .selectors import Plan, nights_in_full
from .sign_ups import fill_places
from .upcoming import nights_under_way


@dataclass(frozen=True)
class DrawnNight:
    """Rounds that have been drawn and not yet stored."""

    night: Night
    arrangement: Arrangement
    rounds: Draw
    first_round: int
    is_final: bool = False


def draw_night(
    *, night: Night, arrangement: Arrangement, draw_now: bool = False, draw_later: bool = False
) -> DrawnNight:
    """Draws the rounds that have not started, and keeps what still fits of an earlier draw.

    It stores nothing. The search can take a third of a second, so call it outside any write transaction.
    By standings, the next round waits for the results of the last one, unless `draw_now` asks for it.
    `draw_later` leaves a night that has no rounds yet without any, while members sign up.
    """
    plan = Plan(night)
    to_draw = bool(plan.rounds) or not draw_later
    check_arrangement(arrangement, started=len(plan.started), to_draw=to_draw)
    rounds = draw_rounds(plan, arrangement, draw_now=draw_now) if to_draw else []
    return DrawnNight(night, arrangement, rounds, len(plan.started) + 1, bool(plan.finals))


def save_night(*, drawn: DrawnNight, version: int = 0) -> None:
    """Stores the draw in place of the rounds to come, unless the night has changed since `version`."""
    night, arrangement = drawn.night, drawn.arrangement
    # A place that staff free while they seat the room is not given to someone who may be at home.
    moves_list_up = not drawn.rounds or arrangement.places != night.places
    with write_transaction():
        if not night._state.adding:
            lock_as_loaded(night, version)
        store_arrangement(night, arrangement)
        night_changed(night)  # Its season, which decides who may read it, is stored only now.
        here = [player.pk for player in arrangement.players]
        store_rounds(night, drawn.rounds, here=here, is_final=drawn.is_final)
        night.waiting_list.filter(player__in=here).delete()
        if moves_list_up and drawn.first_round == 1:
            fill_places(night)


def plan_night(*, arrangement: Arrangement, night_id: UUID | None = None, draw_later: bool = False) -> Night:
    night = Night(pk=night_id or uuid4())
    return replan_night(night=night, version=0, arrangement=arrangement, draw_later=draw_later)


def replan_night(
    *, night: Night, version: int, arrangement: Arrangement, draw_now: bool = False, draw_later: bool = False
) -> Night:
    drawn = draw_night(night=night, arrangement=arrangement, draw_now=draw_now, draw_later=draw_later)
    save_night(drawn=drawn, version=version)
    return nights_in_full().get(pk=night.pk)


def start_round(*, night: Night, version: int, by: Actor) -> Night:
    """Starts the next round's match at every table, or at none."""
    with write_transaction():
        night = lock_night(night, version)
        if not (upcoming := Plan(night).upcoming):
            raise Conflict(_("No round is waiting to start."), code="no_round_left")
        if Plan(night).awaits_draw:
            raise Conflict(_("The players have changed. Draw the rounds again first."), code="draw_outdated")
        night.is_closed = False
        night.save(update_fields=["is_closed"])
        round_ = upcoming[0]
        round_.started_at = timezone.now()
        round_.ends_at = round_.started_at + timedelta(minutes=night.minutes) if night.minutes else None
        round_.save(update_fields=["started_at", "ends_at"])
        for sitting in round_.sittings.all():
            if sitting.table:
                _start_sitting(night, sitting, sitting.table, by)
    return night


def close_nights() -> bool:
    """Closes the nights under way, but for any with a match still in play. Returns whether there was one.

    Their rounds to come are kept, since a tournament may go on another day.
    """
    with write_transaction():
        idle = [night for night in nights_under_way() if not Plan(night).in_play]
        for night in idle:
            night = lock_night(night)
            night.is_closed = not Plan(night).in_play  # A colleague may have just started a round.
            night.save(update_fields=["is_closed"])
    return bool(idle)


def delete_night(*, night: Night) -> None:
    """Deletes the night and its rounds. Its matches stay on record."""
    with write_transaction():
        night = lock_night(night)
        if any(sitting.time_left is not None for sitting in Plan(night).in_play):
            raise Conflict(_("The clock is paused. Resume it first."), code="clock_paused")
        night.delete()


def _start_sitting(night: Night, sitting: Sitting, table: Table, by: Actor) -> None:
    try:
        sitting.match, _is_new = start_match(
            by=by,
            table_id=table.pk,
            player_ids=[player.pk for player in sitting.players],
            preset=night.ruleset.key if night.ruleset else None,
            rules=night.overrides,
            minutes=night.minutes,
            choose_season=partial(season_as_asked, night.season_id),
        )
    except Refusal as refusal:
        detail = _("No match was started. %(table)s: %(reason)s") % {
            "table": table.name,
            "reason": refusal.detail,
        }
        raise type(refusal)(detail, code=refusal.code) from refusal
    sitting.save(update_fields=["match"])
