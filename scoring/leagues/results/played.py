"""Keeps a played match's result in step with its ledger, inside the match's own write."""

from uuid import UUID

from parlour.club.selectors import club_day
from scoring.engine.ledger.state import MatchState, Status
from scoring.matches.selectors import Snapshot

from ..changes import history_changed
from ..models import Result
from ..seasons.locks import check_open, lock_season
from .deals import rewrite_deal_rows
from .scores import rewrite_scores

_STATUSES = {
    Status.FINISHED: Result.Status.FINISHED,
    Status.PLAYING: Result.Status.REOPENED,
    Status.VOID: Result.Status.VOID,
}


def record_match(snapshot: Snapshot) -> None:
    """A closed season refuses a change to a result that it holds. A match that ends late waits outside."""
    match, state = snapshot
    season = lock_season(match.season_id) if match.season_id else None
    result = Result.objects.filter(match=match).first()
    if result is None and state.status is Status.PLAYING:
        return
    if season and season.is_closed and result and _is_held_by_season(result):
        if _differs(result, state):
            check_open(season)
    else:
        result = result or Result(match=match, day=club_day(match.started_at), ordered_at=match.started_at)
        result.season, result.awaits_reopening = season, bool(season and season.is_closed)
        result.status, result.deals = _STATUSES[state.status], len(state.deals)
        result.save()
    rewrite_scores(result, _nets(state))
    rewrite_deal_rows(result, state)
    history_changed(match.season_id)


def _is_held_by_season(result: Result) -> bool:
    return result.status == Result.Status.FINISHED and not result.awaits_reopening


def _differs(result: Result, state: MatchState) -> bool:
    stored = [(score.player_id, score.net) for score in result.scores.order_by("position")]
    return (result.status, result.deals, stored) != (_STATUSES[state.status], len(state.deals), _nets(state))


def _nets(state: MatchState) -> list[tuple[UUID, int]]:
    stack = state.rules.settings.starting_stack
    return [(UUID(player), total - stack) for player, total in zip(state.credited, state.totals, strict=True)]
