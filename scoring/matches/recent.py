"""The states that this process last wrote, so that a table's next deal need not read every earlier one.

The ledger only grows, so a state kept for a version is never stale. Another process's write is a miss.
"""

from collections import OrderedDict
from datetime import datetime
from threading import Lock
from uuid import UUID

from django.db import transaction

from scoring.ledger.state import MatchState

from .models import Match
from .projection import state_of

MAX_KEPT = 64

_states: OrderedDict[tuple[UUID, int, datetime], MatchState] = OrderedDict()
_lock = Lock()


def take_state(match: Match) -> MatchState:
    """For a match that is locked for writing."""
    with _lock:
        kept = _states.pop(_key(match), None)
    return kept or state_of(match)


def keep_state(match: Match, state: MatchState) -> None:
    """If and when the write commits."""
    key = _key(match)

    def keep() -> None:
        with _lock:
            _states[key] = state
            if len(_states) > MAX_KEPT:
                _states.popitem(last=False)

    transaction.on_commit(keep)


def _key(match: Match) -> tuple[UUID, int, datetime]:
    # A database restored from a backup can reach the same version by other entries, but not at the same time.
    return match.pk, match.version, match.updated_at
