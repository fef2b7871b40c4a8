import json

import pytest

from scoring.engine.errors import InvalidRulesError
from scoring.engine.max_fan import most_fan
from scoring.engine.rules import BUILT_IN, SHANGHAI, Rules, check_playable
from scoring.engine.settings import RANGES
from tests.scoring.engine.notation import read, with_house_item

NO_FAN = {key: {"fan": 0} for key in BUILT_IN}


def test_rules_survive_being_stored():
    rules = with_house_item("charm", points=3, max_count=2, winner_only=True).overridden(
        {"limit": None, "rounding": "scores", "values": {"win": {"points": 20}}}
    )

    assert Rules.from_document(json.loads(json.dumps(rules.to_document()))) == rules


def test_an_item_that_stored_rules_predate_is_off():
    document = SHANGHAI.to_document()
    del document["items"]["all_pungs"]

    assert not Rules.from_document(document).items["all_pungs"].is_on


def test_an_override_changes_only_what_it_names_and_only_in_the_copy():
    rules = SHANGHAI.overridden({"values": {"all_pungs": {"points": 10}}})

    assert (rules.items["all_pungs"].points, rules.items["all_pungs"].fan) == (10, 1)
    assert SHANGHAI.items["all_pungs"].points == 0


@pytest.mark.parametrize("key", RANGES)
def test_a_setting_keeps_to_its_range(key):
    least, most = RANGES[key]
    base = SHANGHAI.overridden({"limit_fan": None})

    assert [getattr(base.overridden({key: value}).settings, key) for value in (least, most)] == [least, most]
    for value in (least - 1, most + 1):
        with pytest.raises(InvalidRulesError, match="out_of_range"):
            base.overridden({key: value})


def test_the_highest_minimum_that_is_allowed_can_be_met():
    rules = SHANGHAI.overridden({"min_fan": 18})

    check_playable(rules)

    assert read("(1111z) 555z 666z 777z 9m +9m 1234f 1234t loose_tile last_tile seat:E", rules)["fan"] == 18


@pytest.mark.parametrize(
    ("fan", "most"),
    [
        pytest.param({}, 0, id="no yaku"),
        pytest.param({"all_pungs": 2, "half_flush": 1}, 3, id="yaku add up"),
        pytest.param({"all_pungs": 2, "all_chows": 3}, 3, id="unless they exclude each other"),
        pytest.param({"loose_tile": 1, "robbed_kong": 1}, 1, id="or need different wins"),
        pytest.param({"dragon_set": 2}, 6, id="each copy counts"),
        pytest.param({"all_pungs": 1, "four_kongs": 5, "all_honours": 4}, 5, id="a limit hand stands alone"),
    ],
)
def test_the_most_fan_that_a_hand_can_have(fan, most):
    rules = SHANGHAI.overridden({"values": NO_FAN | {key: {"fan": value} for key, value in fan.items()}})

    assert most_fan(rules.items.values()) == most


def test_a_house_item_can_bring_a_minimum_within_reach():
    rules = SHANGHAI.overridden({"min_fan": 1, "values": NO_FAN})

    with pytest.raises(InvalidRulesError, match="min_fan_out_of_reach"):
        check_playable(rules)
    check_playable(with_house_item("charm", fan=1, rules=rules))


def test_the_catalogue_names_only_items_that_exist_and_tells_them_apart():
    assert {key for item in BUILT_IN.values() for key in item.never_with} <= BUILT_IN.keys()
    assert len({item.name.en for item in BUILT_IN.values()}) == len(BUILT_IN)
    assert len({item.name.ko for item in BUILT_IN.values()}) == len(BUILT_IN)
