from dataclasses import asdict

import pytest

from scoring.engine.settings import SETTING_KEYS
from scoring.rulesets.models import RulesetVersion
from scoring.rulesets.presets import load_presets, presets
from scoring.rulesets.selectors import current_version, current_versions
from scoring.rulesets.words import SECTIONS, SETTINGS

SHANGHAI = {
    "starting_stack": 2000,
    "limit": 1000,
    "limit_fan": 5,
    "half_limit_fan": None,
    "limit_hands_pay_limit": False,
    "rounding": "winner_points",
    "east_doubles": True,
    "ron_paid_by": "discarder",
    "losers_settle": True,
    "min_fan": 0,
    "false_win_penalty": 300,
    "dealer_stays_on_win": True,
    "dealer_stays_on_draw": True,
    "max_repeats": None,
    "rounds": 4,
    "ends_below_zero": False,
    "counts_hands": True,
}
DIFFERS_BY = {
    "shanghai": {},
    "shanghai-old": {"starting_stack": 1000, "limit": 500},
    "shanghai-grand": {"starting_stack": 4000, "limit": 2000, "limit_fan": 6, "half_limit_fan": 5},
    "shanghai-no-limit": {"limit": None},
    "plain": {"starting_stack": 0, "counts_hands": False},
    "classical": {"limit_fan": None, "limit_hands_pay_limit": True, "rounding": "none", "ron_paid_by": "all"},
}
# The items that are worth so much under Shanghai rules, and so much under classical ones.
POINTS = {
    (2, 2): "open_pung_minor dragon_pair seat_wind_pair round_wind_pair self_draw only_tile",
    (4, 4): "flower open_pung_major closed_pung_minor",
    (8, 8): "closed_pung_major open_kong_minor",
    (16, 16): "open_kong_major closed_kong_minor",
    (32, 32): "closed_kong_major",
    (10, 20): "win",
    (0, 2): "pair_wait_minor",
    (0, 4): "pair_wait_major",
}
FAN = {
    (0, 0): "concealed_ron all_minors pure_straight seven_pairs",
    (1, 1): """dragon_set seat_wind_set round_wind_set bouquet little_three_dragons little_four_winds
        three_closed_sets all_chows all_pungs concealed_self_draw half_flush all_majors loose_tile last_tile
        robbed_kong""",
    (1, 0): "own_flower",
    (0, 1): "own_flower_pair original_call",
    (2, 2): "big_three_dragons big_four_winds",
    (3, 3): "full_flush",
    (6, 6): "heavenly earthly thirteen_orphans nine_gates four_kongs four_blessings",
    (5, 5): "three_scholars all_honours all_terminals four_closed_sets all_green",
    (0, 5): "concealed_full_flush plum_blossom moon carrying_pole kong_on_kong",
}
READY_MADE = """mixed_triple_chow mixed_straight twin_chows triple_pung three_step_pungs three_kongs
    outside_hand all_types wriggling_snake knitting triple_knitting all_pair_honours"""


@pytest.mark.parametrize("key", DIFFERS_BY)
def test_a_stored_preset_has_its_settings_and_values(db, key):
    column = int(key == "classical")
    worth = {item: (points[column], 0) for points, items in POINTS.items() for item in items.split()}
    worth |= {item: (0, fan[column]) for fan, items in FAN.items() for item in items.split()}
    worth |= dict.fromkeys(READY_MADE.split(), (0, 0))
    rules = current_version(key).rules
    assert not any(item.score or item.fishing for item in rules.items.values())
    assert asdict(rules.settings) == SHANGHAI | DIFFERS_BY[key]
    assert {item.key: (item.points, item.fan) for item in rules.items.values()} == worth


def test_loading_again_adds_nothing(db):
    load_presets()
    assert sorted((v.ruleset.key, v.number) for v in current_versions()) == sorted((k, 1) for k in DIFFERS_BY)


def test_a_preset_that_a_release_changed_gains_a_version(db):
    RulesetVersion.objects.filter(ruleset__key="classical").update(name_en="As it was once called")
    load_presets()
    assert (current_version("classical").number, current_version("classical").draft) == (
        2,
        presets()["classical"],
    )


def test_every_setting_has_words_and_one_place_on_the_form():
    assert (
        sorted(SETTINGS) == sorted(key for keys in SECTIONS.values() for key in keys) == sorted(SETTING_KEYS)
    )
