"""Entries that change who deals, or who sits where."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from scoring.core.seats import Seat

from .entry import Entry
from .errors import ForbiddenNowError
from .progress import Progress, Settings
from .state import Ending, MatchState, Seating, replaced_at


def set_dealer(state: MatchState, entry: Entry) -> MatchState:
    """Also reopens a match that ran out of rounds only because the dealer was wrong."""
    if state.ended_by not in (None, Ending.ROUNDS):
        raise ForbiddenNowError("match_finished")
    return replace(
        state, progress=progress_named(entry.entered, state.seating, state.rules.settings), ended_by=None
    )


def swap(state: MatchState, entry: Entry) -> MatchState:
    first, second = (state.position_of(player, "players") for player in entry.entered["players"])
    return _reseated(state, entry.target, lambda seating: seating.swapped(first, second))


def substitute(state: MatchState, entry: Entry) -> MatchState:
    position, joining = state.position_of(entry.entered["leaving"], "leaving"), entry.entered["joining"]
    occupants = state.occupants[position]
    if joining in state.seating.players or any(
        joining in others for others in state.occupants if others != occupants
    ):
        raise ForbiddenNowError("already_seated", "joining")
    if joining not in occupants:
        state = replace(state, occupants=replaced_at(state.occupants, position, (*occupants, joining)))
    if entry.entered.get("takes_result"):
        state = replace(state, credited=replaced_at(state.credited, position, joining))
    return _reseated(state, entry.target, lambda seating: seating.with_player(position, joining))


def credit(state: MatchState, entry: Entry) -> MatchState:
    """Gives a position's result to one of those who have held it."""
    player = entry.entered["player"]
    for position, occupants in enumerate(state.occupants):
        if player in occupants:
            return replace(state, credited=replaced_at(state.credited, position, player))
    raise ForbiddenNowError("not_seated", "player")


def progress_named(entered: Mapping[str, Any], seating: Seating, settings: Settings) -> Progress:
    """The point in the order of play that a round wind and a dealer name."""
    if entered["dealer"] not in seating.players:
        raise ForbiddenNowError("not_seated", "dealer")
    chair = seating.chairs.index(seating.players.index(entered["dealer"]))
    player_count = len(seating.players)
    passes = player_count * Seat(entered["round_wind"]).position + chair
    progress = Progress(passes, entered.get("repeats", 0), player_count)
    if progress.is_past_last_round(settings):
        raise ForbiddenNowError("no_such_round", "round_wind")
    return progress


def _reseated(state: MatchState, since: str | None, change: Callable[[Seating], Seating]) -> MatchState:
    """Changes the seating from the deal `since` on, or from the next deal if none is named."""
    if since is None and state.ended_by:
        raise ForbiddenNowError("match_finished")
    index = state.index_of(since) if since else len(state.deals)
    changed = tuple(replace(deal, seating=change(deal.seating)) for deal in state.deals[index:])
    return replace(state, deals=state.deals[:index] + changed, seating=change(state.seating))
