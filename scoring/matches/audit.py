"""Checks a match's rebuildable rows against its ledger, and its stored scores against today's engine."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from parlour.changes.log import record_changes
from parlour.core.db import write_transaction
from parlour.core.digests import digest_of_json
from scoring.core.errors import RefusalError
from scoring.engine.errors import IllegalDealError
from scoring.ledger.fold import apply_entry
from scoring.ledger.state import MatchState, PlayedDeal, Status

from .listeners import RESULT_LISTENERS
from .models import Match
from .projection import ledger_entry, match_fields, opening_state, store_deals
from .scorer import rules_of, score_entered
from .selectors import Snapshot, find_match, lock_match, read_match


class BrokenLedgerError(Exception):
    """The entries themselves do not add up, so no rebuild can repair the match."""


class Rescored(NamedTuple):
    """A deal that today's engine would score differently, or would refuse."""

    number: int
    stored: str
    today: str


def replay(match: Match, *, up_to: int | None = None) -> tuple[MatchState, int]:
    """The state and version that the entries lead to. It uses their stored scores, and scores nothing."""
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
            before, state = state, apply_entry(state, ledger_entry(entry))
        except RefusalError as error:
            raise BrokenLedgerError(f"entry {version} is refused on replay: {error.code}") from error
        except (LookupError, TypeError, ValueError) as error:
            raise BrokenLedgerError(f"entry {version} cannot be read: {error!r}") from error
        change = tuple(new - old for old, new in zip(before.totals, state.totals, strict=True))
        if change != entry.change:
            raise BrokenLedgerError(f"entry {version} records {entry.change}, but replays as {change}")
    return state, version


def faults_in(match_id: UUID) -> Iterator[str]:
    """Where the rows disagree with the ledger. It audits the version that it read, so play can go on."""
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


def rescored_in(match_id: UUID) -> Iterator[Rescored]:
    """Call it for a match without faults. A void match is skipped, since it cannot be corrected."""
    state = read_match(match_id).state
    for number, deal in enumerate(() if state.is_void else state.deals, start=1):
        stored = _describe(deal)
        try:
            today = _describe(replace(deal, **score_entered(deal.entered, rules_of(state), deal.progress)))
        except IllegalDealError as error:
            today = f"refused ({error.code})"
        if today != stored:
            yield Rescored(number, stored, today)


def rebuild(match_id: UUID) -> None:
    with write_transaction():
        match = lock_match(match_id)
        state, version = replay(match)
        ended_at = None if state.status is Status.PLAYING else match.ended_at or match.updated_at
        Match.objects.filter(pk=match_id).update(
            version=version, ended_at=ended_at, updated_at=timezone.now(), **match_fields(state)
        )
        record_changes(Match.objects.filter(pk=match_id))
        match.deals.all().delete()
        store_deals(match, (), state.deals)
        for listener in RESULT_LISTENERS:
            listener(Snapshot(find_match(match_id), state))


def _describe(deal: PlayedDeal) -> str:
    """Everything about a deal's score that matters to players, in one line that can be compared."""
    hands, payments, net = (deal.result[key] for key in ("hands", "payments", "net"))
    seats = [seat for seat, _position in deal.seating.positions(deal.progress).items()]
    parts = (
        ", ".join(sorted("{from} pays {to} {amount}".format_map(payment) for payment in payments)),
        "net " + ", ".join(f"{seat} {net[seat]:+}" for seat in seats),
        ", ".join(
            "{} scores {score} from {points} points and {fan} fan".format(seat, **hands[seat])
            for seat in seats
            if any(hands[seat][figure] for figure in ("score", "points", "fan"))
        ),
        "the dealer stays" if deal.dealer_stays else "the deal passes",
    )
    return "; ".join(filter(None, parts))
