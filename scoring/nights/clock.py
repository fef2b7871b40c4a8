"""The room's clock: one countdown for a round, which staff pause or lengthen at every table at once.

Each match keeps its own clock in its ledger, so a table that was given more time keeps its lead.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import Any
from uuid import uuid4

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.club.selectors import current_club
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.members.actors import Actor
from scoring.ledger.entry import Kind
from scoring.ledger.state import Status
from scoring.matches.listeners import announce
from scoring.matches.models import Match
from scoring.matches.selectors import lock_match
from scoring.matches.writing import Write, write_to_match

from .changes import lock_night
from .models import Night, Round, Sitting
from .selectors import Plan, nights_in_full

MAX_ADDED_MINUTES = 120
# A round on paper has no match that could end it, so its clock is shown for this long after it ran out.
SHOWN_AFTER_END = timedelta(minutes=15)
MOST_CLOCKS = 3


@dataclass(frozen=True)
class Clock:
    round: Round

    @property
    def is_paused(self) -> bool:
        return self.round.time_left is not None

    @property
    def paused_seconds(self) -> int | None:
        return ceil(self.left_ms / 1000) if self.is_paused else None

    @property
    def left_ms(self) -> int:
        left = _left_until(self.round.ends_at) if self.round.ends_at else self.round.time_left
        return (left or timedelta()) // timedelta(milliseconds=1)


def clock_of(night: Night) -> Clock | None:
    """The clock of the round that is being played, if it has one."""
    plan = Plan(night)
    round_ = plan.started[-1] if plan.started else None
    if night.is_closed or round_ is None or (round_.ends_at is None and round_.time_left is None):
        return None
    if not plan.is_on_paper:
        return Clock(round_) if plan.in_play else None
    return None if round_.ends_at and round_.ends_at + SHOWN_AFTER_END < timezone.now() else Clock(round_)


def room_clocks() -> list[Clock]:
    """The clocks of tonight's rounds, for the wall."""
    club = current_club()
    timed = Round.objects.filter(Q(ends_at__isnull=False) | Q(time_left__isnull=False))
    tonight = timed.filter(started_at__gte=club.span_of(club.day_of())[0]).values("night")
    return list(filter(None, map(clock_of, nights_in_full().filter(pk__in=tonight)[:MOST_CLOCKS])))


def pause_clock(*, night: Night, by: Actor, version: int | None = None) -> None:
    """While it is paused, no match has a clock, and so none can end on time."""
    with write_transaction():
        round_ = _lock_clock(night, version)
        if round_.ends_at is None:
            return
        round_.time_left, round_.ends_at = _left_until(round_.ends_at), None
        round_.save(update_fields=["ends_at", "time_left"])
        for sitting, match in _lock_matches(round_):
            if match.ends_at:
                _keep(sitting, _left_until(match.ends_at))
                _write(match, Kind.CLOCK, {"ends_at": None}, by)


def resume_clock(*, night: Night, by: Actor, version: int | None = None) -> None:
    with write_transaction():
        round_, now = _lock_clock(night, version), timezone.now()
        if round_.time_left is None:
            return
        round_.ends_at, round_.time_left = now + round_.time_left, None
        round_.save(update_fields=["ends_at", "time_left"])
        for sitting, match in _lock_matches(round_):
            if sitting.time_left is not None:
                _write(match, Kind.CLOCK, {"ends_at": (now + sitting.time_left).isoformat()}, by)
                _keep(sitting, None)


def add_time(*, night: Night, minutes: int, by: Actor, version: int | None = None) -> None:
    """Adds to what is left, or counts from now if nothing is. A match that has ended stays ended."""
    added = timedelta(minutes=minutes)
    with write_transaction():
        round_ = _lock_clock(night, version)
        if round_.ends_at:
            round_.ends_at = max(round_.ends_at, timezone.now()) + added
        elif round_.time_left is not None:
            round_.time_left += added
        round_.save(update_fields=["ends_at", "time_left"])
        for sitting, match in _lock_matches(round_):
            if match.ends_at:
                _write(match, Kind.EXTEND, {"minutes": minutes}, by)
            elif sitting.time_left is not None:
                _keep(sitting, sitting.time_left + added)
                announce(match, tables=set())  # The wall follows matches, and must show the new time.


def _lock_clock(night: Night, version: int | None) -> Round:
    if clock := clock_of(lock_night(night, version)):
        return clock.round
    raise Conflict(_("No round is being played against the clock."), code="no_clock")


def _lock_matches(round_: Round) -> list[tuple[Sitting, Match]]:
    locked = [
        (sitting, lock_match(sitting.match_id)) for sitting in round_.sittings.all() if sitting.match_id
    ]
    return [(sitting, match) for sitting, match in locked if match.status == Status.PLAYING]


def _keep(sitting: Sitting, time_left: timedelta | None) -> None:
    sitting.time_left = time_left
    sitting.save(update_fields=["time_left"])


def _write(match: Match, kind: Kind, body: dict[str, Any], by: Actor) -> None:
    write_to_match(
        match_id=match.pk, write=Write(id=uuid4(), version=match.version, kind=kind, body=body), by=by
    )


def _left_until(moment: datetime) -> timedelta:
    return max(moment - timezone.now(), timedelta())
