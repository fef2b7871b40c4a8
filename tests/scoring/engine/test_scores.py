"""From points and fan to a score, and from claimed items to points and fan."""

import pytest

from scoring.engine.rules import SHANGHAI
from tests.scoring.engine.notation import counts, items, score_one, totals, with_house_item

GRAND = {"limit": 2000, "limit_fan": 6, "half_limit_fan": 5}
LIMIT_HANDS_PAY = {"limit_fan": None, "limit_hands_pay_limit": True}

WINNERS = {
    "14 rounds down": (totals(14), {}, 10, "counted"),
    "15 rounds up": (totals(15), {}, 20, "counted"),
    "25 rounds up too": (totals(25), {}, 30, "counted"),
    "rounded, then doubled": (totals(42, 2), {}, 160, "counted"),
    "40 by 16": (totals(40, 4), {}, 640, "counted"),
    "capped": (totals(70, 4), {}, 1000, "capped"),
    "limit fan": (totals(10, 5), {}, 1000, "limit_fan"),
    "limit from 4 fan": (totals(10, 4), {"limit_fan": 4}, 1000, "limit_fan"),
    "no limit fan": (totals(10, 5), {"limit_fan": None}, 320, "counted"),
    "below the half limit's fan": (totals(10, 4), GRAND, 160, "counted"),
    "half limit": (totals(10, 5), GRAND, 1000, "half_limit"),
    "half limit is a floor": (totals(40, 5), GRAND, 1280, "counted"),
    "half limit rounds down": (totals(10, 5), GRAND | {"limit": 2001}, 1000, "half_limit"),
    "no limit": (totals(999, 20), {"limit": None}, 1000 * 2**20, "counted"),
    "no limit, no half limit": (totals(10, 5), GRAND | {"limit": None}, 320, "counted"),
    "a limit hand pays its fan": (items(all_green=1), {"limit_fan": None}, 320, "counted"),
    "or the limit": (items(all_green=1), LIMIT_HANDS_PAY, 1000, "limit_hand"),
    "if there is one": (items(all_green=1), LIMIT_HANDS_PAY | {"limit": None}, 320, "counted"),
    "scores rounded after doubling": (totals(22, 2), {"rounding": "scores"}, 90, "counted"),
    "and before the cap": (totals(96), {"rounding": "scores", "limit": 97}, 97, "capped"),
    "no rounding": (totals(22, 2), {"rounding": "none"}, 88, "counted"),
    "just the minimum": (totals(10, 2), {"min_fan": 2}, 40, "counted"),
    "the limit, uncounted": ({"limit": True}, {"min_fan": 2}, 1000, "declared_limit"),
}
LOSERS = {
    "not rounded": (totals(14, 1), {}, 28),
    "unless scores are": (totals(14, 1), {"rounding": "scores"}, 30),
    "no limit for fan": (totals(4, 6), {}, 256),
    "no half limit": (totals(4, 5), GRAND, 128),
    "capped": (totals(64, 4), {}, 1000),
    "no minimum": (totals(4), {"min_fan": 2}, 4),
}


@pytest.mark.parametrize(("hand", "settings", "score", "basis"), WINNERS.values(), ids=WINNERS)
def test_a_winners_score(hand, settings, score, basis):
    result = score_one(hand, SHANGHAI.overridden(settings))

    assert (result["score"], result["basis"]) == (score, basis)


@pytest.mark.parametrize(("hand", "settings", "score"), LOSERS.values(), ids=LOSERS)
def test_a_losers_score(hand, settings, score):
    assert score_one(hand, SHANGHAI.overridden(settings), won=False)["score"] == score


@pytest.mark.parametrize(
    ("hand", "situation", "points", "fan"),
    [
        pytest.param(items(open_pung_major=1, dragon_set=1), {}, 16, 1, id="win and self-draw are added"),
        pytest.param(items(open_pung_major=1, dragon_set=1), {"discarder": "N"}, 14, 1, id="on a ron, win"),
        pytest.param(items(open_pung_major=2, flower=3), {"won": False}, 20, 0, id="to a loser, neither"),
        pytest.param(items(dragon_set=1), {"won": False}, 0, 1, id="no item implies another"),
        pytest.param(items(flower=2, bouquet=1) | {"points": 42}, {}, 42, 1, id="beside points, only fan"),
        pytest.param(items(all_chows=0, all_pungs=1), {}, 12, 1, id="a count of 0 claims nothing"),
        pytest.param(items(dragon_pair=3, seat_wind_pair=1), {"won": False}, 8, 0, id="a loser's pairs"),
        pytest.param(totals(42, 2), {}, 42, 2, id="nothing is added to totals"),
    ],
)
def test_a_count(hand, situation, points, fan):
    result = score_one(hand, **situation)

    assert (result["points"], result["fan"]) == (points, fan)


def test_an_item_that_is_off_adds_nothing():
    assert counts(score_one(items(all_minors=1))) == {"win": 1, "self_draw": 1}


def test_a_house_item_counts_like_any_other():
    result = score_one(items(red_five=2), with_house_item("red_five", points=3, fan=1, max_count=3))

    assert (result["points"], result["fan"]) == (18, 2)
