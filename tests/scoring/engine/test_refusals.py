import pytest

from scoring.engine.errors import IllegalDealError, InvalidRulesError
from scoring.engine.rules import BUILT_IN
from tests.scoring.engine.refused import ILLEGAL_DEALS, RULES

CASES = [(IllegalDealError, *case[:3]) for case in ILLEGAL_DEALS] + [
    (InvalidRulesError, *case[:3]) for case in RULES
]


@pytest.mark.parametrize(("kind", "attempt", "code", "field"), CASES, ids=[case[2] for case in CASES])
def test_a_refusal_has_its_code_and_field(kind, attempt, code, field):
    with pytest.raises(kind) as refusal:
        attempt()

    assert (refusal.value.code, refusal.value.field) == (code, field)


@pytest.mark.parametrize(
    "pair",
    [
        "all_chows all_pungs",
        "all_chows closed_pung_minor",
        "all_chows dragon_pair",
        "all_chows seat_wind_pair",
        "all_majors all_minors",
        "all_minors dragon_set",
        "full_flush round_wind_pair",
        "half_flush all_honours",
        "concealed_self_draw open_pung_minor",
        "concealed_self_draw concealed_ron",
        "concealed_ron open_kong_major",
        "little_three_dragons big_three_dragons",
        "little_four_winds big_four_winds",
        "seat_wind_pair seat_wind_set",
        "pair_wait_minor pair_wait_major",
        "seven_pairs pair_wait_major",
        "seven_pairs all_pungs",
        "loose_tile robbed_kong",
        "heavenly earthly",
        "four_closed_sets open_pung_major",
    ],
)
def test_items_that_exclude_each_other(pair):
    first, second = (BUILT_IN[key] for key in pair.split())

    assert first.excludes(second)
    assert second.excludes(first)
