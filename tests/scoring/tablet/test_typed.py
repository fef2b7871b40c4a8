"""The figures that fill themselves in as payments or final totals are typed."""

import json

# What is typed for each seat, and the figures that follow. A bare sign is an amount not yet typed.
PAYMENTS = [
    ("+ -8000 . .", [8000, -8000, 0, 0]),
    ("+8000 - . .", [8000, -8000, 0, 0]),
    ("+8000 +3900 - .", [8000, 3900, -11900, 0]),
    ("- + -2000 -", [-2000, 6000, -2000, -2000]),
    ("-4000 + -2000 -", [-4000, 8000, -2000, -2000]),
    ("-4000 +8000 - -", [-4000, 8000, -2000, -2000]),
    ("+1500 + - -", [1500, 1500, -1500, -1500]),
    ("+1000 - - -", [1000, None, None, None]),
    ("+100 -500 -", [100, -500, None]),
    ("+ -", [None, None]),
    ("+ .", [None, 0]),
]


def draft(text):
    signs = {"+": 1, "-": -1, ".": 0}
    return {
        "rows": [{"sign": signs[row[0]], "amount": json.loads(row[1:] or "null")} for row in text.split()]
    }


def test_payments_fill_in_only_what_follows(run_js):
    found = run_js(["typed/figures"], "paymentFigures", [[draft(text)] for text, _figures in PAYMENTS])

    assert list(zip((text for text, _figures in PAYMENTS), found, strict=True)) == PAYMENTS


def test_only_the_last_total_fills_in_and_it_may_be_negative(run_js):
    cases = [(draft("+70000 + +"), 75000), (draft("+70000 + +6000"), 75000), (draft("-30 +0 +"), 0)]

    found = run_js(["typed/figures"], "totalFigures", cases)

    assert found == [[70000, None, None], [70000, -1000, 6000], [-30, 0, 30]]
