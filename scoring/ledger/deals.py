"""Entries that add, change or remove a deal.

Later deals keep the dealers that they were entered under, unless the entry says `rotate_later`.
"""

from dataclasses import replace
from datetime import datetime

from .entry import Entry
from .errors import ForbiddenNowError
from .progress import Progress
from .scores import Scorer, UnscoredDeal
from .seating import progress_named
from .state import Ending, MatchState, PlayedDeal, Seating


def play_deal(state: MatchState, entry: Entry, scorer: Scorer) -> MatchState:
    deal = _new_deal(entry, scorer, state.progress, state.seating)
    return _after_last_deal(replace(state, deals=(*state.deals, deal)))


def undo(state: MatchState, entry: Entry) -> MatchState:
    return replace(_without_last_deal(state), ended_by=None, final_totals=())


def correct_deal(state: MatchState, entry: Entry, scorer: Scorer) -> MatchState:
    index = state.index_of(entry.target)
    old = state.deals[index]
    new = replace(old, corrected=True, **scorer(UnscoredDeal(old.id, entry.entered, old.progress)))
    return _followed_by(state, entry, scorer, (*state.deals[:index], new), state.deals[index + 1 :])


def strike_deal(state: MatchState, entry: Entry, scorer: Scorer) -> MatchState:
    index = state.index_of(entry.target)
    if index == len(state.deals) - 1:
        return replace(_without_last_deal(state), ended_by=_if_by_players(state))
    earlier, later = state.deals[:index], state.deals[index + 1 :]
    return _followed_by(state, entry, scorer, earlier, later, state.deals[index].progress)


def insert_deal(state: MatchState, entry: Entry, scorer: Scorer) -> MatchState:
    """Adds a forgotten deal. Unless the entry names its dealer, it follows on from the deal before it."""
    index = state.index_of(entry.target) + 1 if entry.target else 0
    earlier, later = state.deals[:index], state.deals[index:]
    seating = later[0].seating if later else state.seating
    if "dealer" in entry.entered:
        progress = progress_named(entry.entered, seating, state.rules.settings)
    else:
        progress = _progress_after(earlier[-1], state) if earlier else Progress(0, 0, len(seating.players))
        if progress.is_past_last_round(state.rules.settings):
            progress = replace(earlier[-1].progress, repeats=earlier[-1].progress.repeats + 1)
    deal = _new_deal(entry, scorer, progress, seating)
    if later:
        deal = replace(deal, played_at=later[0].played_at)
    return _followed_by(state, entry, scorer, (*earlier, deal), later)


def _without_last_deal(state: MatchState) -> MatchState:
    return replace(state, deals=state.deals[:-1], progress=state.deals[-1].progress)


def _followed_by(
    state: MatchState,
    entry: Entry,
    scorer: Scorer,
    earlier: tuple[PlayedDeal, ...],
    later: tuple[PlayedDeal, ...],
    progress: Progress | None = None,
) -> MatchState:
    """Joins the later deals back on. If they rotate, they start at `progress`, or where `earlier` leads."""
    if later and not entry.entered.get("rotate_later"):
        return replace(state, deals=earlier + later)
    deals = list(earlier)
    for deal in later:
        deals.append(_rotated(deal, progress or _progress_after(deals[-1], state), state, scorer))
        progress = None
    return _after_last_deal(replace(state, deals=tuple(deals)))


def _rotated(deal: PlayedDeal, progress: Progress, state: MatchState, scorer: Scorer) -> PlayedDeal:
    """Moves a deal in the order of play. It is scored again only if its dealer or round changes."""
    number = state.index_of(deal.id) + 1
    if progress.is_past_last_round(state.rules.settings):
        raise ForbiddenNowError("rotated_past_end", "rotate_later", number=number)
    if set(deal.seating.waiting(progress)) != set(deal.seating.waiting(deal.progress)):
        raise ForbiddenNowError("rotated_player_waited", "rotate_later", number=number)
    if progress.passes != deal.progress.passes:
        deal = replace(deal, **scorer(UnscoredDeal(deal.id, deal.entered, progress, deal.progress)))
    return replace(deal, progress=progress)


def _new_deal(entry: Entry, scorer: Scorer, progress: Progress, seating: Seating) -> PlayedDeal:
    score = scorer(UnscoredDeal(entry.id, entry.entered, progress))
    return PlayedDeal(entry.id, _time_of(entry), progress, seating, **score)


def _time_of(entry: Entry) -> datetime:
    """A deal that waited in a tablet's outbox says when it was played."""
    claimed = entry.entered.get("played_at")
    return min(datetime.fromisoformat(claimed), entry.at) if claimed else entry.at


def _progress_after(deal: PlayedDeal, state: MatchState) -> Progress:
    return deal.progress.advanced(state.rules.settings, dealer_stays=deal.dealer_stays)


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
    """A match that its players finished early stays finished, whatever is corrected afterwards."""
    return state.ended_by if state.ended_by is Ending.PLAYERS else None
