"""The one way to change a match: append an entry, and update the rebuildable rows to agree."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.changes.log import record_change, record_changes
from parlour.core.db import write_transaction
from parlour.core.digests import digest_of_json
from parlour.core.errors import IdReused, Refusal
from parlour.core.text import clean_line
from parlour.members.access import require
from parlour.members.actors import Actor
from scoring.ledger.entry import Kind
from scoring.ledger.fold import apply_entry, check_allowed
from scoring.ledger.state import MatchState, Status
from scoring.tables.models import Table

from . import starting
from .access import STAFF_KINDS, check_write, may_write
from .listeners import RESULT_LISTENERS, announce
from .models import MAX_REASON_LENGTH, Entry, Match
from .projection import ledger_entry, match_fields, replayed_state, state_of, store_deals
from .refusals import StaleVersion, conflict, ledger_refusals
from .scorer import EngineScorer
from .selectors import Snapshot, lock_match, read_match

MAX_ENTRIES = 2000
# These start from the entries, so that a damaged `Deal` row cannot put a wrong change into the ledger.
_CHANGE_EARLIER_DEALS = frozenset({Kind.UNDO, Kind.CORRECT, Kind.STRIKE, Kind.INSERT, Kind.SWAP})

Body = Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Write:
    id: UUID
    version: int
    """The last version of the match that the writer saw."""
    kind: Kind
    body: Body = field(default_factory=dict)
    """The body as sent, without `id` and `version`. `reason` and `target` are stored apart from the rest."""
    validate: Callable[[Body], Body] = dict
    """Turns the body into plain JSON. It runs last, since a conflict is reported before bad input."""

    @property
    def digest(self) -> str:
        return digest_of_json([self.kind, self.body])


class Written(NamedTuple):
    snapshot: Snapshot
    is_new: bool


def write_to_match(*, match_id: UUID, write: Write, by: Actor, dry_run: bool = False) -> Written:
    """Stores a write once, however often it is sent. A dry run makes the write and rolls it back."""
    try:
        with write_transaction():
            snapshot = _append(lock_match(match_id), write, by)
            transaction.set_rollback(dry_run)
        return Written(snapshot, is_new=not dry_run)
    except (Refusal, IntegrityError):
        # A retry always fails above, at the latest on its id. Looking it up here saves new writes a query.
        known = Entry.objects.filter(pk=write.id).first()
        if known is None:
            raise
    return Written(_answer_retry(known, read_match(match_id), write, by), is_new=False)


def _answer_retry(known: Entry, present: Snapshot, write: Write, by: Actor) -> Snapshot:
    is_same = (known.match_id, known.request_digest) == (present.match.pk, write.digest)
    # The first attempt may have cost the writer their access, by moving the match or replacing them.
    is_theirs = by.is_known and (known.account, known.device) == (by.account, by.device)
    require(by, may_write(by, present.match) or (is_same and is_theirs))
    if not is_same:
        raise IdReused
    return present


def _append(match: Match, write: Write, by: Actor) -> Snapshot:
    check_write(by, match, needs_staff=write.kind in STAFF_KINDS or bool(write.body.get("takes_result")))
    before = replayed_state(match) if write.kind in _CHANGE_EARLIER_DEALS else state_of(match)
    if write.version != match.version:
        raise StaleVersion(Snapshot(match, before))
    if match.version >= MAX_ENTRIES and write.kind not in (Kind.FINISH, Kind.VOID):
        raise conflict("too_many_entries", most=MAX_ENTRIES)
    with ledger_refusals():
        check_allowed(before, write.kind)
        entry, scorer = _entry_for(match, write, by), EngineScorer(before)
        if "totals" in entry.entered:
            _check_final_totals(entry.entered["totals"], before)
        after = apply_entry(before, ledger_entry(entry), scorer)
    entry.scores = scorer.scores
    entry.changes = [new - old for old, new in zip(before.totals, after.totals, strict=True)]
    entry.save(force_insert=True)
    _advance(match, entry, before, after)
    announce(match, tables={UUID(before.table), UUID(after.table)})
    snapshot = Snapshot(match, after)
    if {before.status, after.status} != {Status.PLAYING}:
        for listener in RESULT_LISTENERS:
            listener(snapshot)
    return snapshot


def _entry_for(match: Match, write: Write, by: Actor) -> Entry:
    entered = dict(write.validate(write.body))
    reason = clean_line(
        entered.pop("reason", ""), field="reason", max_length=MAX_REASON_LENGTH, required=False
    )
    return Entry(
        id=write.id,
        match=match,
        version=match.version + 1,
        kind=write.kind.value,
        target=entered.pop("target", None),
        entered=entered,
        reason=reason,
        request_digest=write.digest,
        account=by.account,
        device=by.device,
        created_at=timezone.now(),
    )


def _check_final_totals(totals: Sequence[int], state: MatchState) -> None:
    if len(totals) != len(state.totals):
        detail = _("Give one total for each of the %(count)d players.") % {"count": len(state.totals)}
        raise Refusal(detail, code="totals_count", field="totals")
    if off_by := sum(totals) - sum(state.totals):
        figures = {"expected": f"{sum(state.totals):,}", "off_by": f"{off_by:+,}"}
        detail = _("The totals must add up to %(expected)s, and are off by %(off_by)s.") % figures
        raise Refusal(detail, code="totals_sum", field="totals")


def _advance(match: Match, entry: Entry, before: MatchState, after: MatchState) -> None:
    _claim_table(before, after)
    if after.table != before.table:
        record_change(match)  # For the tablet of the table that it leaves.
        # An earlier match shows its `rematch` only while both are at one table.
        record_changes(Match.objects.filter(pk=match.opening.get("rematch_of")))
    if (after.table, after.status) != (before.table, before.status):
        record_changes(Table.objects.filter(pk__in=[before.table, after.table]))
    ended_at = None if after.status is Status.PLAYING else match.ended_at or entry.created_at
    fields = match_fields(after) | {
        "version": entry.version,
        "updated_at": entry.created_at,
        "ended_at": ended_at,
    }
    changed = [name for name, value in fields.items() if getattr(match, name) != value]
    for name in changed:
        setattr(match, name, fields[name])
    match.save(update_fields=changed)
    store_deals(match, before.deals, after.deals)
    if entry.kind == Kind.SUBSTITUTE:
        joining = [UUID(entry.entered["joining"])]
        starting.check_players(joining, field="joining")
        starting.seat_players(match, joining)


def _claim_table(before: MatchState, after: MatchState) -> None:
    """A match that moves needs a table in use. One that moves or reopens in play needs it free."""
    moves, is_playing = after.table != before.table, after.status is Status.PLAYING
    if moves or (is_playing and before.status is not Status.PLAYING):
        table = starting.lock_table(UUID(after.table))
        if moves:
            starting.check_table_is_in_use(table)
        if is_playing:
            starting.check_table_is_free(table)
