"""What follows a change. Call these inside the write, and last: they take the job queue's lock."""

from datetime import date
from uuid import UUID, uuid4

from parlour.jobs.services import enqueue
from parlour.live.publish import publish

from .models import HistoryChange, Season
from .tasks import rate


def season_topic(season_id: UUID) -> str:
    return f"season:{season_id}"


def standings_changed(*season_ids: UUID | None) -> None:
    """Tells open pages, and makes every process's cached standings of these seasons out of date."""
    # Seasons are always locked in this order, so that two writers cannot deadlock.
    for season_id in sorted(filter(None, set(season_ids))):
        Season.objects.filter(pk=season_id).update(standings_token=uuid4())
        publish(season_topic(season_id))


def history_changed(*season_ids: UUID | None, night: date | None = None) -> None:
    """Results came, went or changed, in these seasons or (None) among the friendlies.

    If they are all of one `night`, say so: ratings then need not start from the beginning.
    """
    HistoryChange.objects.create(night=night)
    standings_changed(*season_ids)
    enqueue(rate)


def open_season_ids() -> list[UUID]:
    return list(Season.objects.filter(closed_at=None).values_list("pk", flat=True))
