"""Converts between the ledger's `MatchState` and the rebuildable `Match` and `Deal` rows that hold it."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from typing import Any
from uuid import UUID

from scoring.ledger import entry as ledger
from scoring.ledger.fold import apply_entry
from scoring.ledger.progress import Progress
from scoring.ledger.state import Ending, MatchState, PlayedDeal, Seating, Status

from .frozen import load_frozen
from .models import Deal, Entry, Match


def state_of(match: Match, deals: Iterable[Deal] | None = None) -> MatchState:
    """Reads the deals unless they are given. Outside a write, use `selectors.read_match`."""
    return MatchState(
        rules=load_frozen(match.frozen_rules_id).rules,
        table=str(match.table_id),
        seating=seating_of(match),
        credited=tuple(match.credited),
        occupants=tuple(map(tuple, match.occupants)),
        ends_at=match.ends_at,
        progress=progress_of(match),
        deals=tuple(map(played_deal, match.deals.order_by("number") if deals is None else deals)),
        ended_by=Ending(match.ended_by) if match.ended_by else None,
        is_void=match.status == Status.VOID,
        final_totals=tuple(match.totals) if match.totals_typed else (),
    )


def replayed_state(match: Match, *, up_to: int | None = None) -> MatchState:
    """Works the state out from the entries alone, without reading the rebuildable rows."""
    entries = match.entries.order_by("version")[:up_to]
    return reduce(apply_entry, map(ledger_entry, entries), opening_state(match))


def opening_state(match: Match) -> MatchState:
    table, players, ends_at = (match.opening[key] for key in ("table", "players", "ends_at"))
    rules = load_frozen(match.frozen_rules_id).rules
    return MatchState.opening(rules, table, tuple(players), ends_at and datetime.fromisoformat(ends_at))


def seating_of(row: Match | Deal) -> Seating:
    return Seating(tuple(row.players), tuple(row.chairs))


def progress_of(row: Match | Deal) -> Progress:
    return Progress(row.passes, row.repeats, len(row.players))


def played_deal(row: Deal) -> PlayedDeal:
    return PlayedDeal(
        str(row.id),
        row.played_at,
        progress_of(row),
        seating_of(row),
        row.entered,
        row.result,
        row.corrected,
        row.dealer_stays,
    )


def ledger_entry(row: Entry) -> ledger.Entry:
    target = str(row.target) if row.target else None
    kind = ledger.Kind(row.kind)
    return ledger.Entry(str(row.id), kind, row.created_at, row.entered, target, row.scores)


def match_fields(state: MatchState) -> dict[str, Any]:
    return _seated(state.progress, state.seating) | {
        "table_id": UUID(state.table),
        "status": state.status.value,
        "ended_by": state.ended_by.value if state.ended_by else "",
        "ends_at": state.ends_at,
        "credited": list(state.credited),
        "occupants": list(map(list, state.occupants)),
        "totals": list(state.totals),
        "totals_typed": bool(state.final_totals),
    }


def store_deals(match: Match, stored: tuple[PlayedDeal, ...], deals: tuple[PlayedDeal, ...]) -> None:
    """Rewrites the rows from the first deal that differs. For a new deal that is one insert."""
    pairs = enumerate(zip(stored, deals, strict=False))
    kept = next((index for index, (old, new) in pairs if old != new), min(len(stored), len(deals)))
    if kept < len(stored):
        match.deals.filter(number__gt=kept).delete()
    for number, deal in enumerate(deals[kept:], start=kept + 1):
        Deal.objects.create(
            id=deal.id,
            match=match,
            number=number,
            played_at=deal.played_at,
            entered=deal.entered,
            result=deal.result,
            corrected=deal.corrected,
            dealer_stays=deal.dealer_stays,
            **_seated(deal.progress, deal.seating),
        )


def _seated(progress: Progress, seating: Seating) -> dict[str, Any]:
    return {
        "passes": progress.passes,
        "repeats": progress.repeats,
        "players": list(seating.players),
        "chairs": list(seating.chairs),
    }
