"""Entries that add, change or remove a deal.

Later deals keep the dealers that they were entered under, unless the entry says `rotate_later`.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from scoring.core.seats import SEATS
from scoring.engine.deal import Deal
from scoring.engine.errors import ForbiddenNowError, IllegalDealError
from scoring.engine.progress import Progress
from scoring.engine.scored_deal import score_deal

from .entry import Entry
from .seating import progress_named
from .state import Ending, MatchState, PlayedDeal, Seating

_ROLES = ("winner", "discarder", "offender", "liable")
_DEAL_FIELDS = ("outcome", *_ROLES, "hands")


def play(state: MatchState, entry: Entry) -> MatchState:
    deal = _played(state, entry, state.progress, state.seating)
    return _after_last_deal(replace(state, deals=(*state.deals, deal)))


def undo(state: MatchState, entry: Entry) -> MatchState:
    return replace(state, deals=state.deals[:-1], progress=state.deals[-1].progress, ended_by=None)


def correct(state: MatchState, entry: Entry) -> MatchState:
    index = state.index_of(entry.target)
    old = state.deals[index]
    new = _played(state, entry, old.progress, old.seating)
    new = replace(new, id=old.id, played_at=old.played_at, corrected=True)
    return _followed_by(state, entry, (*state.deals[:index], new), state.deals[index + 1 :])


def strike(state: MatchState, entry: Entry) -> MatchState:
    index = state.index_of(entry.target)
    if index == len(state.deals) - 1:
        return replace(undo(state, entry), ended_by=_if_by_players(state))
    earlier, later = state.deals[:index], state.deals[index + 1 :]
    return _followed_by(state, entry, earlier, later, state.deals[index].progress)


def insert(state: MatchState, entry: Entry) -> MatchState:
    """A forgotten deal. Unless told otherwise, its dealer is the one that the deal before it led to."""
    index = state.index_of(entry.target) + 1 if entry.target else 0
    earlier, later = state.deals[:index], state.deals[index:]
    seating = later[0].seating if later else state.seating
    if "dealer" in entry.entered:
        progress = progress_named(entry.entered, seating, state.rules.settings)
    else:
        progress = _progress_after(earlier[-1], state) if earlier else Progress()
        if progress.is_past_last_round(state.rules.settings):
            progress = replace(earlier[-1].progress, repeats=earlier[-1].progress.repeats + 1)
    deal = _played(state, entry, progress, seating)
    if later:
        deal = replace(deal, played_at=later[0].played_at)
    return _followed_by(state, entry, (*earlier, deal), later)


def deal_fields(entered: Mapping[str, Any]) -> dict[str, Any]:
    return {field: entered[field] for field in _DEAL_FIELDS if field in entered}


def _followed_by(
    state: MatchState,
    entry: Entry,
    earlier: tuple[PlayedDeal, ...],
    later: tuple[PlayedDeal, ...],
    progress: Progress | None = None,
) -> MatchState:
    """Joins the later deals back on. `progress` is the first one's, if not what `earlier` leads to."""
    if later and not entry.entered.get("rotate_later"):
        return replace(state, deals=earlier + later)
    deals = list(earlier)
    for deal in later:
        deals.append(_rotated(deal, progress or _progress_after(deals[-1], state), state))
        progress = None
    return _after_last_deal(replace(state, deals=tuple(deals)))


def _rotated(deal: PlayedDeal, progress: Progress, state: MatchState) -> PlayedDeal:
    """The same players' hands, paid under another dealer and round."""
    number = state.index_of(deal.id) + 1
    if progress.is_past_last_round(state.rules.settings):
        raise ForbiddenNowError("rotated_past_end", "rotate_later", number=number)
    moved = {seat.value: progress.seat_at(deal.progress.position_of(seat)).value for seat in SEATS}
    entered = {**deal.entered, **{role: moved[seat] for role in _ROLES if (seat := deal.entered.get(role))}}
    if "hands" in entered:
        entered["hands"] = {moved[seat]: hand for seat, hand in entered["hands"].items()}
    try:
        result = score_deal(Deal.from_document(entered), state.rules, progress.round_wind)
    except IllegalDealError as error:
        raise ForbiddenNowError("rotated_hand_illegal", "rotate_later", number=number) from error
    return replace(deal, progress=progress, entered=entered, result=result.to_document())


def _played(state: MatchState, entry: Entry, progress: Progress, seating: Seating) -> PlayedDeal:
    entered = deal_fields(entry.entered)
    result = score_deal(Deal.from_document(entered), state.rules, progress.round_wind)
    return PlayedDeal(entry.id, _time_of(entry), progress, seating, entered, result.to_document())


def _time_of(entry: Entry) -> datetime:
    """A deal that waited in a tablet's outbox says when it was played."""
    claimed = entry.entered.get("played_at")
    return min(datetime.fromisoformat(claimed), entry.at) if claimed else entry.at


def _progress_after(deal: PlayedDeal, state: MatchState) -> Progress:
    return deal.progress.after(Deal.from_document(deal.entered), state.rules.settings)


def _after_last_deal(state: MatchState) -> MatchState:
    state = replace(state, progress=_progress_after(state.deals[-1], state))
    return replace(state, ended_by=_if_by_players(state) or _ending(state))


def _ending(state: MatchState) -> Ending | None:
    if state.progress.is_past_last_round(state.rules.settings):
        return Ending.ROUNDS
    if state.rules.settings.ends_below_zero and min(state.totals) < 0:
        return Ending.BELOW_ZERO
    if state.ends_at and state.deals[-1].played_at >= state.ends_at:
        return Ending.TIME
    return None


def _if_by_players(state: MatchState) -> Ending | None:
    """Players who chose to stop have stopped, whatever is corrected afterwards."""
    return state.ended_by if state.ended_by is Ending.PLAYERS else None
