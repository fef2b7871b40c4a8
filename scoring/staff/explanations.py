"""A deal scored by the engine, step by step in words: a rule card's example, and a hand being tried."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.engine.deal import Deal
from scoring.engine.errors import IllegalDealError
from scoring.engine.payments import Reason
from scoring.engine.rules import Rules
from scoring.engine.score import Basis, ScoredHand
from scoring.engine.scored_deal import score_deal
from scoring.rulesets.words import item_value
from scoring.wording.names import item_name, seat_name
from scoring.wording.refusals import describe

LAST_STEPS = {
    Basis.COUNTED: gettext_lazy("Rounded to the nearest ten"),
    Basis.CAPPED: gettext_lazy("Capped at the limit"),
    Basis.HALF_LIMIT: gettext_lazy("Raised to half the limit"),
    Basis.LIMIT_FAN: gettext_lazy("Enough fan for the limit"),
    Basis.LIMIT_HAND: gettext_lazy("A limit hand scores the limit"),
    Basis.FIXED_SCORE: gettext_lazy("Raised to the fixed score"),
}


class Explanation(NamedTuple):
    refusal: str = ""
    steps: tuple[tuple[str, str], ...] = ()
    """From the winner's items to their score."""
    score: int = 0
    payments: tuple[tuple[str, int], ...] = ()
    net: tuple[tuple[str, int], ...] = ()


def with_items_from(other: Rules, rules: Rules) -> Rules:
    """Adds the other rules' house items at a value of 0, so that a hand entered under them can be scored."""
    lacking = {k: item.switched_off() for k, item in other.items.items() if k not in rules.items}
    return replace(rules, items={**rules.items, **lacking})


def explain(deal: Deal, rules: Rules) -> Explanation:
    try:
        result = score_deal(deal, rules)
    except IllegalDealError as error:
        return Explanation(refusal=describe(error))
    won = next(hand for seat, hand in result.hands.items() if seat is deal.winner)
    payments = []
    for payment in result.payments:
        is_win = payment.reason is Reason.WIN
        text = _("%(payer)s pays %(payee)s") if is_win else _("%(payer)s pays %(payee)s, to settle")
        seats = {"payer": seat_name(payment.payer), "payee": seat_name(payment.payee)}
        payments.append((text % seats, payment.amount))
    net = tuple((seat_name(seat), change) for seat, change in result.net.items())
    return Explanation("", tuple(_steps(won, rules)), won.score, tuple(payments), net)


def _steps(hand: ScoredHand, rules: Rules) -> Iterator[tuple[str, str]]:
    for line in hand.count.lines:
        item = replace(rules.items[line.key], points=line.points, fan=line.fan, fishing=0)
        name = item_name(item) + (f" × {line.count}" if line.count > 1 else "")
        yield name, item_value(item) if item.is_on else "0"
    yield _("Points"), f"{hand.count.points:,}"
    if hand.rounded_points != hand.count.points:
        yield _("Rounded to the nearest ten"), f"{hand.rounded_points:,}"
    if fan := hand.count.fan:
        doubling = f"{hand.rounded_points:,} × {2**fan:,} = {hand.doubled:,}"
        yield _("Doubled for %(fan)d fan") % {"fan": fan}, doubling
    if hand.score != hand.doubled:
        yield str(LAST_STEPS[hand.basis]), f"{hand.score:,}"
