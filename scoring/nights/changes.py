"""Locks a night for a change, and announces the change. Call these inside the transaction that makes it.

Every change raises the night's version. A sign-up does so too, but it makes no staff screen stale.
"""

from uuid import UUID

from parlour.changes.log import record_changes
from parlour.core.versions import StaleVersion, lock_for_edit
from parlour.live.feed import Feed
from parlour.live.publish import publish, publish_all
from scoring.leagues.models import League
from scoring.matches.selectors import Snapshot

from .models import Night, Sitting
from .selectors import nights_in_full


def board_topic(night_id: UUID) -> str:
    """Published with the night's own topic, and also when one of its matches gets or loses a result."""
    return f"night-board:{night_id}"


def night_changed(night: Night) -> None:
    """The one place that announces a night that was made, changed or deleted."""
    record_changes(Night.objects.filter(pk=night.pk))
    publish_all([Feed(night.topic, night.version), Feed(board_topic(night.pk))])


def league_changed(league: League) -> None:
    record_changes(Night.objects.filter(season__league=league))


def result_changed(snapshot: Snapshot) -> None:
    """A result changes the standings on its night's board, but not the night or its version."""
    for night_id in Sitting.objects.filter(match=snapshot.match).values_list("round__night", flat=True):
        publish(board_topic(night_id))
        record_changes(Night.objects.filter(pk=night_id))


def lock_night(night: Night, version: int | None = None, *, for_sign_up: bool = False) -> Night:
    """Returns the night in full as it is stored now, locked and at its next version.

    `version` is the one that staff last saw. It is stale only if more than sign-ups has changed since.
    """
    stored = lock_for_edit(night)
    present = stored.version - 1
    if version is not None and not present - stored.sign_ups_since_edit <= version <= present:
        raise StaleVersion(present)
    stored.sign_ups_since_edit = stored.sign_ups_since_edit + 1 if for_sign_up else 0
    stored.save(update_fields=["sign_ups_since_edit"])
    night_changed(stored)
    return nights_in_full().get(pk=night.pk)


def lock_as_loaded(night: Night, version: int) -> None:
    """Locks a night whose change was worked out before the transaction, from `night` as it was loaded."""
    stored = lock_night(night, version)
    if stored.version != night.version + 1:
        raise StaleVersion(stored.version - 1)
    night.version, night.sign_ups_since_edit = stored.version, 0
