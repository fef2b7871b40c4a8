"""What each kind of entry does, and when it is allowed. A new kind is one row of a table below."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from . import deals, seating
from .entry import Entry, Kind
from .errors import ForbiddenNowError
from .scores import Scorer
from .state import Ending, MatchState

MAX_DEALS = 500


def apply_entry(state: MatchState, entry: Entry, scorer: Scorer | None = None) -> MatchState:
    """A new entry needs a scorer. A stored one is replayed from the scores that it holds."""
    check_allowed(state, entry.kind)
    if entry.kind in _SCORING_EFFECTS:
        return _SCORING_EFFECTS[entry.kind](state, entry, scorer or (lambda deal: entry.scores[deal.id]))
    return _EFFECTS[entry.kind](state, entry)


def check_allowed(state: MatchState, kind: Kind) -> None:
    """Raises the refusals that do not depend on what was entered."""
    if state.is_void:
        raise ForbiddenNowError("match_void")
    if state.ended_by and (kind is Kind.DEAL or (kind is Kind.FINISH and not state.final_totals)):
        raise ForbiddenNowError("match_finished")
    if kind in (Kind.DEAL, Kind.INSERT) and len(state.deals) >= MAX_DEALS:
        raise ForbiddenNowError("too_many_deals", most=MAX_DEALS)
    if kind is Kind.UNDO and not state.deals:
        raise ForbiddenNowError("nothing_to_undo")


def _finish(state: MatchState, entry: Entry) -> MatchState:
    """A match that finished on typed totals can be finished again, to correct them."""
    totals = tuple(entry.entered.get("totals", ()))
    if state.ended_by and not totals:
        raise ForbiddenNowError("match_finished")
    return replace(state, ended_by=Ending.PLAYERS, final_totals=totals)


def _resume(state: MatchState, entry: Entry) -> MatchState:
    if state.ended_by is None:
        raise ForbiddenNowError("match_not_finished")
    if state.ended_by is not Ending.PLAYERS or state.progress.is_past_last_round(state.rules.settings):
        raise ForbiddenNowError("match_played_out")
    return replace(state, ended_by=None, final_totals=())


def _extend(state: MatchState, entry: Entry) -> MatchState:
    """Time is added to what is left, or counted from now if none is. It reopens a match that time ended."""
    if state.ends_at is None:
        raise ForbiddenNowError("no_clock")
    if state.ended_by not in (None, Ending.TIME):
        raise ForbiddenNowError("match_finished")
    ends_at = max(state.ends_at, entry.at) + timedelta(minutes=entry.entered["minutes"])
    return replace(state, ends_at=ends_at, ended_by=None)


def _set_clock(state: MatchState, entry: Entry) -> MatchState:
    """Says when the clock runs out. A paused match has none, until a later entry sets it again."""
    ends_at = entry.entered["ends_at"]
    return replace(state, ends_at=ends_at and datetime.fromisoformat(ends_at))


_SCORING_EFFECTS: dict[Kind, Callable[[MatchState, Entry, Scorer], MatchState]] = {
    Kind.DEAL: deals.play_deal,
    Kind.CORRECT: deals.correct_deal,
    Kind.STRIKE: deals.strike_deal,
    Kind.INSERT: deals.insert_deal,
}
_EFFECTS: dict[Kind, Callable[[MatchState, Entry], MatchState]] = {
    Kind.UNDO: deals.undo,
    Kind.DEALER: seating.set_dealer,
    Kind.SWAP: seating.swap,
    Kind.SUBSTITUTE: seating.substitute,
    Kind.CREDIT: seating.credit,
    Kind.FINISH: _finish,
    Kind.RESUME: _resume,
    Kind.MOVE: lambda state, entry: replace(state, table=entry.entered["table"]),
    Kind.EXTEND: _extend,
    Kind.CLOCK: _set_clock,
    Kind.VOID: lambda state, entry: replace(state, is_void=True),
}
