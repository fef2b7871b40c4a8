import pytest

from scoring.engine.rules import SHANGHAI
from tests.scoring.engine.notation import ron, score, totals, tsumo

SMALL = totals(10, 1)
WORKED = ron("S", "N", S=totals(42, 2), W=totals(8), E=totals(4))
GRAND = {"limit": 2000, "limit_fan": 6, "half_limit_fan": 5}
SETTLED = "N>W 8, E>W 8, N>E 8"

DEALS = {
    "East by tsumo": (tsumo("E", E=SMALL), {}, "S>E 40, W>E 40, N>E 40"),
    "East by ron": (ron("E", "W", E=SMALL), {}, "W>E 120"),
    "North by tsumo": (tsumo("N", N=SMALL), {}, "E>N 40, S>N 20, W>N 20"),
    "North by ron": (ron("N", "S", N=SMALL), {}, "S>N 80"),
    "the worked deal": (WORKED, {}, f"N>S 640, {SETTLED}"),
    "East's grand limit": (tsumo("E", E=totals(10, 6)), GRAND, "S>E 4000, W>E 4000, N>E 4000"),
    "another's grand limit": (tsumo("N", N=totals(10, 6)), GRAND, "E>N 4000, S>N 2000, W>N 2000"),
    "East doubles after the cap": (ron("E", "S", E=totals(10, 5)), {}, "S>E 6000"),
    "a loser beats the winner": (
        tsumo("S", S=totals(10), W=totals(100)),
        {},
        "W>S 10, N>S 10, E>S 20, N>W 100, E>W 200",
    ),
    "a winner with nothing": (tsumo("S"), {}, ""),
    "liable on a ron": (WORKED | {"liable": "W"}, {}, "W>S 640"),
    "liable on a tsumo": (tsumo("N", N=SMALL, E=totals(8)) | {"liable": "S"}, {}, "S>N 80"),
    "liable where all pay a ron": (WORKED | {"liable": "W"}, {"ron_paid_by": "all"}, "W>S 640"),
    "a draw": ({"outcome": "draw"}, {}, ""),
    "East's false win": ({"outcome": "false_win", "offender": "E"}, {}, "E>S 300, E>W 300, E>N 300"),
    "a lesser penalty": (
        {"outcome": "false_win", "offender": "N"},
        {"false_win_penalty": 50},
        "N>E 50, N>S 50, N>W 50",
    ),
    "East does not double": (WORKED, {"east_doubles": False}, "N>S 480, N>W 8, E>W 4, N>E 4"),
    "all pay a ron": (WORKED, {"ron_paid_by": "all"}, f"W>S 160, N>S 160, E>S 320, {SETTLED}"),
    "losers do not settle": (WORKED, {"losers_settle": False}, "N>S 640"),
}


@pytest.mark.parametrize(("deal", "settings", "expected"), DEALS.values(), ids=DEALS)
def test_payments(deal, settings, expected):
    payments = score(deal, SHANGHAI.overridden(settings)).payments

    assert ", ".join(f"{p.payer}>{p.payee} {p.amount}" for p in payments) == expected


def test_the_worked_deal_explains_itself():
    result = score(WORKED).to_document()

    assert result["net"] == {"E": 0, "S": 640, "W": 16, "N": -656}
    assert [payment["reason"] for payment in result["payments"]] == ["win", *["settlement"] * 3]
    assert result["payments"][0]["shares"] == [
        {"seat": "W", "base": 160, "factor": 1},
        {"seat": "N", "base": 160, "factor": 1},
        {"seat": "E", "base": 160, "factor": 2},
    ]
