"""Entries that change who deals, or who sits where."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from scoring.core.seats import Seat
from scoring.engine.errors import ForbiddenNowError
from scoring.engine.progress import Progress
from scoring.engine.settings import Settings

from .entry import Entry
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
    sitters = state.sitters[position]
    if joining in state.seating.players or any(
        joining in others for others in state.sitters if others != sitters
    ):
        raise ForbiddenNowError("already_seated", "joining")
    if joining not in sitters:
        state = replace(state, sitters=replaced_at(state.sitters, position, (*sitters, joining)))
    if entry.entered.get("takes_result"):
        state = replace(state, credited=replaced_at(state.credited, position, joining))
    return _reseated(state, entry.target, lambda seating: seating.with_player(position, joining))


def credit(state: MatchState, entry: Entry) -> MatchState:
    """Gives a position's result to one of those who have held it."""
    player = entry.entered["player"]
    for position, sitters in enumerate(state.sitters):
        if player in sitters:
            return replace(state, credited=replaced_at(state.credited, position, player))
    raise ForbiddenNowError("not_seated", "player")


def progress_named(entered: Mapping[str, Any], seating: Seating, settings: Settings) -> Progress:
    """From a round wind and the player who deals."""
    if entered["dealer"] not in seating.players:
        raise ForbiddenNowError("not_seated", "dealer")
    chair = seating.chairs.index(seating.players.index(entered["dealer"]))
    progress = Progress(4 * Seat(entered["round_wind"]).position + chair, entered.get("repeats", 0))
    if progress.is_past_last_round(settings):
        raise ForbiddenNowError("no_such_round", "round_wind")
    return progress


def _reseated(state: MatchState, since: str | None, change: Callable[[Seating], Seating]) -> MatchState:
    """From the deal `since` on, or with none from the next."""
    if since is None and state.ended_by:
        raise ForbiddenNowError("match_finished")
    index = state.index_of(since) if since else len(state.deals)
    changed = tuple(replace(deal, seating=change(deal.seating)) for deal in state.deals[index:])
    return replace(state, deals=state.deals[:index] + changed, seating=change(state.seating))
