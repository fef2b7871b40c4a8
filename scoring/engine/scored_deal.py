"""Scores a whole deal. Most callers need only `score_deal`."""

from dataclasses import dataclass
from typing import Any

from scoring.core.seats import SEATS, BySeat, Seat

from .count import Count, Line, count_items
from .deal import Deal, Hand, Items, Limit, Outcome, Totals
from .errors import IllegalDealError
from .payments import Payment, net_of, payments_for
from .rules import Rules
from .score import Basis, ScoredHand, score_hand
from .situation import Situation
from .tile_count import count_tiles
from .tiles.hand import Tiles

# With `ledger.MAX_DEALS`, these keep every total below 2**53, where JavaScript's numbers are exact.
MAX_HAND_POINTS = 9999
MAX_HAND_FAN = 25


@dataclass(frozen=True, slots=True)
class ScoredDeal:
    hands: BySeat[ScoredHand]
    payments: tuple[Payment, ...]
    net: BySeat[int]

    def to_document(self) -> dict[str, Any]:
        """The deal as the API sends it and the ledger stores it, without the items' names."""
        return {
            "hands": {seat.value: _hand_document(hand) for seat, hand in self.hands.items()},
            "payments": [_payment_document(payment) for payment in self.payments],
            "net": {seat.value: net for seat, net in self.net.items()},
        }


def score_deal(
    deal: Deal, rules: Rules, round_wind: Seat = Seat.EAST, seats: tuple[Seat, ...] = SEATS
) -> ScoredDeal:
    """A typed deal has a net but no payments, since it does not say who paid whom."""
    deal.check_seats(seats)
    if not rules.settings.counts_hands and deal.outcome not in (Outcome.MANUAL, Outcome.DRAW):
        raise IllegalDealError("hands_not_counted", "outcome")

    def scored(seat: Seat) -> ScoredHand:
        situation = Situation.in_deal(deal, seat, round_wind)
        return count_and_score(deal.hands.get(seat, Totals()), situation, rules)

    hands = BySeat.of(scored, seats)
    if typed := deal.typed:
        return ScoredDeal(hands, (), BySeat.of(lambda seat: typed.net.get(seat, 0), seats))
    payments = payments_for(deal, BySeat.of(lambda seat: hands[seat].score, seats), rules.settings)
    return ScoredDeal(hands, payments, net_of(payments, seats))


def count_and_score(hand: Hand, situation: Situation, rules: Rules) -> ScoredHand:
    match hand:
        case Tiles():
            count = count_tiles(hand, situation, rules)
        case Limit():
            return _declared_limit(situation, rules)
        case Items():
            count = count_items(hand, situation, rules)
        case Totals():
            count = Count(hand.points, hand.fan)
    won = situation.won_by is not None
    if count.points > MAX_HAND_POINTS or count.fan > MAX_HAND_FAN:
        raise IllegalDealError("hand_too_large", situation.path, points=MAX_HAND_POINTS, fan=MAX_HAND_FAN)
    if won and count.fan < rules.settings.min_fan:
        raise IllegalDealError("below_min_fan", situation.path, fan=count.fan, least=rules.settings.min_fan)
    return score_hand(count, rules.settings, won=won)


def _declared_limit(situation: Situation, rules: Rules) -> ScoredHand:
    if situation.won_by is None:
        raise IllegalDealError("limit_on_loser", f"{situation.path}.limit", seat=situation.seat)
    if rules.settings.limit is None:
        raise IllegalDealError("no_limit", f"{situation.path}.limit")
    return ScoredHand(Count(), 0, 0, rules.settings.limit, Basis.DECLARED_LIMIT)


def _hand_document(hand: ScoredHand) -> dict[str, Any]:
    return {
        "points": hand.count.points,
        "fan": hand.count.fan,
        "rounded_points": hand.rounded_points,
        "doubled": hand.doubled,
        "score": hand.score,
        "basis": hand.basis.value,
        "items": [_line_document(line) for line in hand.count.lines],
    }


def _line_document(line: Line) -> dict[str, Any]:
    document = {"key": line.key, "count": line.count, "points": line.points, "fan": line.fan}
    if line.at_least:
        document["at_least"] = line.at_least
    return document | {"tiles": [group.notation for group in line.groups]} if line.groups else document


def _payment_document(payment: Payment) -> dict[str, Any]:
    return {
        "from": payment.payer.value,
        "to": payment.payee.value,
        "amount": payment.amount,
        "reason": payment.reason.value,
        "shares": [{"seat": s.seat.value, "base": s.base, "factor": s.factor} for s in payment.shares],
    }
