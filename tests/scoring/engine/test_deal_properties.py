"""What holds for every deal under all settings."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.engine.rules import SHANGHAI
from scoring.engine.settings import MAX_AMOUNT, MAX_TYPED_FAN, MAX_TYPED_POINTS, RonPaidBy, Rounding
from tests.scoring.engine.notation import ron, score, totals, tsumo

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@st.composite
def any_rules(draw):
    half, whole = sorted(draw(st.sets(st.integers(1, MAX_TYPED_FAN), min_size=2, max_size=2)))
    choices = {
        "limit": st.none() | st.integers(1, MAX_AMOUNT),
        "limit_fan": st.sampled_from([whole, None]),
        "half_limit_fan": st.sampled_from([half, None]),
        "limit_hands_pay_limit": st.booleans(),
        "rounding": st.sampled_from(Rounding),
        "east_doubles": st.booleans(),
        "ron_paid_by": st.sampled_from(RonPaidBy),
        "losers_settle": st.booleans(),
        "false_win_penalty": st.integers(0, MAX_AMOUNT),
    }
    return SHANGHAI.overridden(draw(st.fixed_dictionaries(choices)))


any_totals = st.builds(totals, st.integers(0, MAX_TYPED_POINTS), st.integers(0, MAX_TYPED_FAN))
any_hands = st.fixed_dictionaries(dict.fromkeys("ESWN", any_totals))
any_order = st.permutations("ESWN")


def every_ending(seats, hands):
    first, second, third, _ = seats
    wins = [tsumo(first, **hands), ron(first, second, **hands)]
    liable = [win | {"liable": seat} for win in wins for seat in (second, third)]
    return [*wins, *liable, {"outcome": "draw"}, {"outcome": "false_win", "offender": first}]


@seeded
@given(any_rules(), any_order, any_hands)
def test_a_deal_sums_to_zero_and_its_payments_explain_its_net(rules, seats, hands):
    for deal in every_ending(seats, hands):
        result = score(deal, rules).to_document()
        payments = result["payments"]

        assert sum(result["net"].values()) == 0
        assert all(payment["amount"] > 0 for payment in payments)
        assert len({(p["from"], p["to"], p["reason"]) for p in payments}) == len(payments)
        for seat, net in result["net"].items():
            assert net == sum(p["amount"] * ((p["to"] == seat) - (p["from"] == seat)) for p in payments)


@seeded
@given(any_rules(), any_order, any_hands)
def test_with_the_same_totals_every_win_pays_the_winner_the_same(rules, seats, hands):
    wins = [deal for deal in every_ending(seats, hands) if "winner" in deal]

    assert len({score(deal, rules).to_document()["net"][seats[0]] for deal in wins}) == 1


@seeded
@given(any_rules().filter(lambda rules: rules.settings.limit), any_order, any_hands)
def test_no_score_passes_the_limit(rules, seats, hands):
    result = score(tsumo(seats[0], **hands), rules)

    assert all(0 <= hand.score <= rules.settings.limit for hand in result.hands.values)
