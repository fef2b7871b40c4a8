"""Replays the club's recent deals under edited rules, and stores nothing."""

from dataclasses import dataclass, field, replace
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from scoring.core.seats import BySeat
from scoring.engine.deal import Deal, Outcome
from scoring.engine.errors import IllegalDealError, InvalidRulesError
from scoring.engine.rules import Rules
from scoring.engine.scored_deal import score_deal
from scoring.engine.tiles.hand import Tiles
from scoring.ledger.state import Status
from scoring.matches import models
from scoring.matches.frozen import load_frozen
from scoring.matches.projection import progress_of, seating_of
from scoring.matches.selectors import people_in, recent_matches
from scoring.rulesets.models import Ruleset
from scoring.wording.names import deal_name

from .explanations import with_items_from

MAX_DEALS = 500
SWINGS_SHOWN = 5


class Swing(NamedTuple):
    """The player whose net in a deal the edit would move the most."""

    match: models.Match
    deal: str
    player: str
    played: int
    """Their net under the rules now in force."""
    replayed: int

    @property
    def size(self) -> int:
        return self.replayed - self.played


@dataclass
class Replay:
    at_limit: int = 0
    refused: int = 0
    swings: list[Swing] = field(default_factory=list)
    """One for each deal that pays differently than under the rules now in force."""
    nets: dict[models.Deal, BySeat[int]] = field(default_factory=dict)


class WhatIf(NamedTuple):
    deals: int
    typed: int
    """How many wins were entered as totals, which a change to an item's value cannot affect."""
    played_at_limit: int
    old: Replay
    new: Replay
    largest: list[tuple[Swing, str]]
    """Each with its player's name."""


def recent_deals() -> list[models.Deal]:
    """The latest first. Typed deals are left out, since no edit can change what they paid."""
    matches = recent_matches().exclude(status=Status.VOID).values("pk")[:MAX_DEALS]
    rows = models.Deal.objects.filter(match__in=matches).select_related("match__table")
    return list(rows.exclude(entered__outcome=Outcome.MANUAL).order_by("-played_at")[:MAX_DEALS])


def what_if(*, ruleset: Ruleset, old: Rules, new: Rules) -> WhatIf:
    """Compares two replays, since a deal that was played under other rules differs from both."""
    deals = recent_deals()
    wins = [(deal, winner) for deal in deals if (winner := deal.entered.get("winner"))]
    before, after = _replay(deals, ruleset, old), _replay(deals, ruleset, new)
    after.swings = [
        _swing(deal, net, after.nets[deal])
        for deal, net in before.nets.items()
        if after.nets.get(deal, net) != net
    ]
    largest = nlargest(SWINGS_SHOWN, after.swings, key=lambda swing: abs(swing.size))
    people = people_in(swing.match for swing in largest)
    return WhatIf(
        deals=len(deals),
        typed=sum(not deal.result["hands"][winner]["items"] for deal, winner in wins),
        played_at_limit=sum(
            deal.result["hands"][winner]["score"] == _limit_of(deal) for deal, winner in wins
        ),
        old=before,
        new=after,
        largest=[(swing, people[swing.player].label) for swing in largest],
    )


def _replay(deals: list[models.Deal], ruleset: Ruleset, rules: Rules) -> Replay:
    @cache
    def rules_for(match: models.Match) -> Rules:
        """A table that uses the ruleset would keep its own caps."""
        overrides = match.table.overrides if match.table.ruleset_id == ruleset.pk else {}
        return with_items_from(load_frozen(match.frozen_rules_id).rules, rules).overridden(overrides)

    replay = Replay()
    for row in deals:
        try:
            deal, progress = _without_taught_ticks(Deal.from_document(row.entered), rules), progress_of(row)
            result = score_deal(deal, rules_for(row.match), progress.round_wind, progress.seats)
        except (IllegalDealError, InvalidRulesError):
            replay.refused += 1
            continue
        if deal.winner and result.hands[deal.winner].score == rules_for(row.match).settings.limit:
            replay.at_limit += 1
        replay.nets[row] = result.net
    return replay


def _without_taught_ticks(deal: Deal, rules: Rules) -> Deal:
    """An item that players once ticked may now be found in the tiles, which then decide."""

    def untick(hand: Tiles) -> Tiles:
        kept = (key for key in hand.extras if key not in rules.items or rules.items[key].extra)
        return replace(hand, extras=tuple(kept))

    hands = {seat: untick(hand) if isinstance(hand, Tiles) else hand for seat, hand in deal.hands.items()}
    return replace(deal, hands=hands)


def _swing(row: models.Deal, before: BySeat[int], after: BySeat[int]) -> Swing:
    progress = progress_of(row)
    seat = max(progress.seats, key=lambda seat: abs(after[seat] - before[seat]))
    name = deal_name(progress.round_wind, progress.number_in_round)
    return Swing(row.match, name, seating_of(row).seats(progress)[seat], before[seat], after[seat])


def _limit_of(deal: models.Deal) -> int | None:
    return load_frozen(deal.match.frozen_rules_id).rules.settings.limit
