"""Who is told when a match changes. All of it happens inside the write's transaction."""

from collections.abc import Callable
from uuid import UUID

from parlour.changes.log import record_change
from parlour.core.registry import Registry
from parlour.live.feed import Feed
from parlour.live.publish import publish_all

from .models import Match
from .selectors import Snapshot

RESULT_LISTENERS: Registry[Callable[[Snapshot], None]] = Registry()
"""Called when a match ends, is reopened, or is changed after its end. A refusal undoes the write."""

REMATCH_LISTENERS: Registry[Callable[[Match, Match], None]] = Registry()
"""Called with a match and its rematch, once that is stored."""


def match_topic(match_id: UUID) -> str:
    return f"match:{match_id}"


def table_topic(table_id: UUID) -> str:
    """The topic that is published when a match at the table begins, changes or leaves."""
    return f"table:{table_id}"


def open_deal_topic(match_id: UUID) -> str:
    """Published with each write to the match, since most of them end its open deal."""
    return f"open-deal:{match_id}"


def announce(match: Match, *, tables: set[UUID]) -> None:
    record_change(match)
    counted = [open_deal_topic(match.pk), *map(table_topic, tables)]
    publish_all([Feed(match_topic(match.pk), match.version), *map(Feed, counted)])
