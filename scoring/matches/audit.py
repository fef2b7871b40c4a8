"""Proves the rebuildable rows against a replay of the ledger, and rebuilds them."""

from collections.abc import Iterator
from uuid import UUID

from parlour.core.db import write_transaction
from parlour.core.digests import digest_of_json
from scoring.engine.errors import RefusalError
from scoring.ledger.fold import apply
from scoring.ledger.state import MatchState, Status

from .listeners import RESULT_LISTENERS
from .models import Match
from .projection import ledger_entry, match_fields, opening_state, store_deals
from .selectors import Snapshot, find_match, lock_match, read_match


class BrokenLedgerError(Exception):
    """The record itself does not add up, so no rebuild can repair it."""


def replay(match: Match, *, up_to: int | None = None) -> tuple[MatchState, int]:
    """The state and version that the entries lead to, scoring every deal afresh."""
    if digest_of_json(match.frozen_rules.document) != match.frozen_rules_id:
        raise BrokenLedgerError("its frozen rules have been altered")
    state, version = opening_state(match), 0
    entries = match.entries.order_by("version")
    for version, entry in enumerate(
        entries if up_to is None else entries.filter(version__lte=up_to), start=1
    ):
        if entry.version != version:
            raise BrokenLedgerError(f"entry {version} is missing")
        try:
            before, state = state, apply(state, ledger_entry(entry))
        except RefusalError as error:
            raise BrokenLedgerError(f"entry {version} is refused on replay: {error.code}") from error
        change = tuple(new - old for old, new in zip(before.totals, state.totals, strict=True))
        if change != entry.change:
            raise BrokenLedgerError(f"entry {version} records {entry.change}, but replays as {change}")
    return state, version


def faults_in(match_id: UUID) -> Iterator[str]:
    """Safe while play goes on: it audits the version that it read."""
    try:
        match, stored = read_match(match_id)
        state, version = replay(match, up_to=match.version)
    except BrokenLedgerError as error:
        yield str(error)
        return
    except (LookupError, TypeError, ValueError) as error:
        yield f"its rows cannot be read: {error!r}"
        return
    ahead = match.entries.filter(version__gt=match.version, match__version=match.version)
    if version != match.version or ahead.exists():
        yield f"its version is {match.version}, which is not that of its last entry"
    for field, value in match_fields(state).items():
        if getattr(match, field) != value:
            yield f"{field} is {getattr(match, field)}, but replays as {value}"
    if len(stored.deals) != len(state.deals):
        yield f"{len(stored.deals)} deals stand, but the replay has {len(state.deals)}"
    for number, (old, new) in enumerate(zip(stored.deals, state.deals, strict=False), start=1):
        if old != new:
            yield f"deal {number} differs from its replay"


def rebuild(match_id: UUID) -> None:
    with write_transaction():
        match = lock_match(match_id)
        state, version = replay(match)
        ended_at = None if state.status is Status.PLAYING else match.ended_at or match.updated_at
        Match.objects.filter(pk=match_id).update(version=version, ended_at=ended_at, **match_fields(state))
        match.deals.all().delete()
        store_deals(match, (), state.deals)
        for listener in RESULT_LISTENERS:
            listener(Snapshot(find_match(match_id), state))
