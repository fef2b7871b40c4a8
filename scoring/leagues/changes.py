"""Announces a change to standings or results. Call these inside the transaction that makes the change."""

from collections.abc import Callable
from datetime import date
from uuid import UUID, uuid4

from parlour.changes.log import record_changes
from parlour.core.registry import Registry
from parlour.jobs.services import enqueue
from parlour.live.publish import publish

from .models import HistoryChange, League, Season
from .tasks import rate

VISIBILITY_LISTENERS: Registry[Callable[[League], None]] = Registry()
"""Called both before and after a league becomes public or private."""


def season_topic(season_id: UUID) -> str:
    return f"season:{season_id}"


def standings_changed(*season_ids: UUID | None) -> None:
    """Tells open pages, and makes every process's cached standings of these seasons out of date."""
    # Seasons are always locked in this order, so that two writers cannot deadlock.
    for season_id in sorted(filter(None, set(season_ids))):
        Season.objects.filter(pk=season_id).update(standings_token=uuid4())
        publish(season_topic(season_id))
        record_changes(Season.objects.filter(pk=season_id))


def history_changed(*season_ids: UUID | None, night: date | None = None) -> None:
    """Announces that results were added, changed or removed. A season of None stands for the friendlies.

    If they are all from one `night`, pass it, so that earlier ratings need not be computed again.
    Call this last in the transaction, since it takes the job queue's lock.
    """
    HistoryChange.objects.create(night=night)
    standings_changed(*season_ids)
    enqueue(rate)


def visibility_changed(league: League) -> None:
    for listener in VISIBILITY_LISTENERS:
        listener(league)


def open_season_ids() -> list[UUID]:
    return list(Season.objects.filter(closed_at=None).values_list("pk", flat=True))
