"""Keeps a played match's result in step with its ledger, inside the match's own write."""

from decimal import Decimal
from uuid import UUID

from parlour.changes.log import record_change
from parlour.club.selectors import club_day
from scoring.ledger.state import MatchState, Status
from scoring.matches.selectors import Snapshot

from ..changes import history_changed
from ..models import Result
from ..seasons.locks import check_open, lock_season
from .deals import rewrite_deal_rows, write_deal_rows
from .scores import rewrite_scores, write_scores

_STATUSES = {
    Status.FINISHED: Result.Status.FINISHED,
    Status.PLAYING: Result.Status.REOPENED,
    Status.VOID: Result.Status.VOID,
}


def record_match(snapshot: Snapshot) -> None:
    """A closed season refuses changes to its results. A match that ends later counts once it is reopened."""
    match, state = snapshot
    season = lock_season(match.season_id) if match.season_id else None
    result = Result.objects.filter(match=match).first()
    is_new = result is None
    if is_new and state.status is Status.PLAYING:
        return
    status, nets = _STATUSES[state.status], _nets(state)
    # As with a match on paper, typed totals do not say how many deals were played.
    deals = None if state.final_totals else len(state.deals)
    if season and season.is_closed and result and result.is_settled:
        if (result.status, result.deals, result.nets()) != (status, deals, nets):
            check_open(season)
    else:
        result = result or Result(match=match, day=club_day(match.started_at), ordered_at=match.started_at)
        result.season, result.awaits_reopening = season, bool(season and season.is_closed)
        result.status, result.deals = status, deals
        result.save()
    if is_new:
        write_scores(result, nets)
        write_deal_rows(result, state)
    else:
        rewrite_scores(result, nets)
        rewrite_deal_rows(result, state)
    record_change(result)
    history_changed(match.season_id, night=result.day)


def _nets(state: MatchState) -> list[tuple[UUID, Decimal]]:
    stack = state.rules.settings.starting_stack
    return [
        (UUID(player), Decimal(total - stack))
        for player, total in zip(state.credited, state.totals, strict=True)
    ]
