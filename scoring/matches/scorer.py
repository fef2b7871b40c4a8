"""Joins the engine to the ledger. Only a new entry is scored here: a stored one has its scores with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from scoring.engine.deal import ROLES, Deal
from scoring.engine.errors import IllegalDealError
from scoring.engine.rules import Rules
from scoring.engine.scored_deal import score_deal
from scoring.engine.settings import Settings
from scoring.ledger.entry import Entry
from scoring.ledger.errors import ForbiddenNowError
from scoring.ledger.fold import apply_entry
from scoring.ledger.progress import Progress
from scoring.ledger.scores import DealScore, UnscoredDeal
from scoring.ledger.state import MatchState


@dataclass
class EngineScorer:
    """Scores deals with today's engine, and keeps the scores by deal id, to be stored with the entry."""

    state: MatchState
    scores: dict[str, DealScore] = field(default_factory=dict)

    def __call__(self, deal: UnscoredDeal) -> DealScore:
        rules = rules_of(self.state)
        if deal.rotated_from is None:
            score = score_entered(deal_fields(deal.entered), rules, deal.progress)
        else:
            entered = _in_new_winds(deal.entered, deal.rotated_from, deal.progress)
            try:
                score = score_entered(entered, rules, deal.progress)
            except IllegalDealError as error:
                number = self.state.index_of(deal.id) + 1
                raise ForbiddenNowError("rotated_hand_illegal", "rotate_later", number=number) from error
        self.scores[deal.id] = score
        return score


def score_and_apply(state: MatchState, entry: Entry) -> MatchState:
    return apply_entry(state, entry, EngineScorer(state))


def score_entered(entered: Mapping[str, Any], rules: Rules, progress: Progress) -> DealScore:
    deal = Deal.from_document(entered)
    result = score_deal(deal, rules, progress.round_wind, progress.seats).to_document()
    return {"entered": entered, "result": result, "dealer_stays": deal.dealer_stays(rules.settings)}


def progress_after(progress: Progress, deal: Deal, settings: Settings) -> Progress:
    return progress.advanced(settings, dealer_stays=deal.dealer_stays(settings))


def rules_of(state: MatchState) -> Rules:
    """A match's whole rules. The ledger carries them, but declares only the few settings that it reads."""
    return cast(Rules, state.rules)


def deal_fields(entered: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: entered[name] for name in ("outcome", *ROLES, "hands", "net", "dealer_stays") if name in entered
    }


def _in_new_winds(entered: Mapping[str, Any], old: Progress, new: Progress) -> dict[str, Any]:
    """The same players' hands, roles and amounts, under the winds that they have with another dealer."""
    moved = {seat.value: new.seat_at(old.position_of(seat)).value for seat in old.seats}
    entered = {**entered, **{role: moved[seat] for role in ROLES if (seat := entered.get(role))}}
    for name in entered.keys() & {"hands", "net"}:
        entered[name] = {moved[seat]: value for seat, value in entered[name].items()}
    return entered
