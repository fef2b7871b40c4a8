"""House patterns, fixed scores and fishing."""

import json
import re
import tomllib
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from scoring.engine.deprecated import each
from scoring.engine.errors import IllegalDealError
from scoring.engine.items import Item, Kind, Name
from scoring.engine.patterns.examples import check_pattern, examples
from scoring.engine.patterns.notation import Pattern
from scoring.engine.rules import BUILT_IN, SHANGHAI, Rules
from scoring.engine.scored_deal import count_and_score
from scoring.engine.tiles.hand import Tiles, check_tiles
from scoring.engine.traits import Trait
from tests.scoring.engine.notation import counts, items, read, score_one, with_house_item

PAGE = (Path(__file__).parents[3] / "docs/patterns.md").read_text(encoding="utf-8")
DOCUMENTED = [tomllib.loads(f"p = {text}")["p"] for text in re.findall(r"\| `(\{.*\})` \|", PAGE)]
BRITISH = SHANGHAI.overridden(
    {
        "values": {
            "wriggling_snake": {"score": 1000, "fishing": 400},
            "knitting": {"score": 500, "fishing": 200},
        }
    }
)

# fmt: off
CASES = [
    ({"groups": ["set 2A", "set 5A", "set 8A"]}, "[222p] (5555p) 88p 123s 99m +8p",
        "[222p] (5555p) 88s 123s 99m +8s"),
    ({"groups": ["set 2A", "set 2B"]}, "222p 222s 123m 456m 9m +9m", "222p 333s 123m 456m 9m +9m"),
    ({"groups": ["set x*", "set y*"]}, "222p 333s 123m 456m 9m +9m", "222p 222s 123m 456m 9m +9m"),
    ({"groups": ["chow xA", "chow x+2A"]}, "123m 345m 999p 111z 9s +9s", "123m 456m 999p 111z 9s +9s"),
    ({"groups": ["chow", "chow 123m"]}, "123m 345m 999p 111z 9s +9s", "123m 555m 999p 111z 9s +9s"),
    ({"groups": ["3 different chow *m"]}, "[123m] [234m] 789m 111z 9s +9s", "[123m] [123m] 789m 111z 9s +9s"),
    ({"groups": ["open chow"]}, "[123m] 555m 999p 111z 9s +9s", "123m [555m] 999p 111z 9s +9s"),
    ({"groups": ["closed pung 9*"]}, "123m 555m 99p 111z 99s +9p", "123m 555m 99p 111z 99s +9p ron:N"),
    ({"groups": ["set xA"], "won_on": "xB"}, "555m 123s 46p 111z 99s +5p", "555m 123s 45p 111z 99s +6p"),
    ({"only": "6789*"}, "678m 789p 666s 999s 7m +7m", "567m 789p 666s 999s 7m +7m"),
    ({"only": "*A *B", "some": ["*A", "*B"]}, "123m 456m 789m 123p 9p +9p", "123m 456m 789m 123m 9m +9m"),
    ({"every_group": "5*"}, "345m 456p 567s 555s 5p +5p", "345m 456p 678s 555s 5p +5p"),
    ({"without": ["set"], "when": ["concealed"]}, "123m456p789s 23s 77z +4s", "123m456p [789s] 23s 77z +4s"),
    ({"won_in": "pair seat_wind"}, "123m456p789s 234s 2z +2z", "123m456p789s 23s 22z +4s"),
    ({"flowers": ["1f 1t"]}, "123m456p789s 234s 2z +2z 1f 12t", "123m456p789s 234s 2z +2z 1f 2t"),
    ({"shape": ["tiles 1112345678999A", "single honour"]}, "1112345678999s +6z", "1112345678999s +6p"),
    ({"shape": ["tiles 147A 258B 369C", "meld", "pair"]}, "147s258m36p [777z] 11m +9p",
        "147s258m36s [777z] 11m +9s"),
    ({"shape": ["7 pair"], "when": ["tsumo"]}, "1111m2255p88s33z7z +7z", "1111m2255p88s33z7z +7z ron:N"),
    ({"shape": ["14 different single 147A 258B 369C honour"]}, "147m28p369s12345z +7z",
        "147m28p369s12345z +5z"),
]
# fmt: on


def found_in(hand, rules):
    try:
        return counts(read(hand, rules))
    except IllegalDealError as error:
        return {error.code: 1}


@pytest.mark.parametrize(("pattern", "hand", "near_miss"), CASES, ids=[str(case[0]) for case in CASES])
def test_a_hand_earns_the_pattern_and_a_near_miss_does_not(pattern, hand, near_miss):
    rules = Rules.from_document(
        json.loads(json.dumps(with_house_item("own", pattern=pattern, fan=1).to_document()))
    )

    assert "own" in found_in(hand, rules)
    assert found_in(near_miss, rules).keys() & {"own", "win", "incomplete_hand"} in (
        {"win"},
        {"incomplete_hand"},
    )


@pytest.mark.parametrize("document", [*DOCUMENTED, *(case[0] for case in CASES)], ids=str)
def test_generated_hands_are_legal_and_earn_the_item(document):
    pattern, rules = Pattern.from_document(document), with_house_item("own", pattern=document, fan=9)
    check_pattern(pattern)

    made = list(islice(examples(pattern, Random(1)), 8))

    assert len(set(made)) == 8
    assert pattern.to_document() == document
    for hand, situation in made:
        check_tiles({situation.seat: hand}, situation.seat)
        assert Tiles.from_document(hand.to_document(), situation.seat) == hand
        assert "own" in [line.key for line in count_and_score(hand, situation, rules).count.lines]


def test_every_built_in_pattern_has_an_example():
    assert [key for key, item in BUILT_IN.items() if not any(examples(item.pattern, Random(1)))] == []


def test_a_single_group_counts_for_each_copy_and_for_a_loser():
    rules = with_house_item("own", pattern={"groups": ["set 8*"]}, points=8, max_count=2, winner_only=False)

    assert counts(read("888m 888p [888s]", rules))["own"] == 2


def test_the_pung_that_a_ron_completes_in_a_special_shape_is_open():
    rules = with_house_item("own", pattern={"shape": ["tiles 147A 258B 369C", "meld", "pair"]}, fan=1)

    assert "closed_pung_major" in counts(read("147s258m369p 77z 11m +7z", rules))
    assert "open_pung_major" in counts(read("147s258m369p 77z 11m +7z ron:N", rules))


def test_a_special_shape_adds_its_waits():
    rules = with_house_item("own", pattern={"shape": ["tiles 123456789A 234B 9C", "single honour"]}, fan=1)

    assert "only_tile" in counts(read("123456789m 234p 9s +9s"))
    assert "only_tile" not in counts(read("123456789m 234p 9s +9s", rules))


def test_an_item_replaces_another_in_tiles_and_in_claims():
    rules = with_house_item("own", pattern={"groups": ["4 set minor"]}, fan=2, replaces=("all_pungs",))

    assert read("[222m] [333p] 444s 666s 9m +9m", rules)["fan"] == 2
    assert score_one(items(own=1, all_pungs=1), rules)["fan"] == 2
    assert read("[222m] [333p] 444s 999s 9m +9m", rules)["fan"] == 1


def test_claims_beside_a_house_pattern_follow_from_it():
    own = with_house_item("own", pattern={"groups": ["3 set *A"], "only": "*A"}, fan=1).items["own"]

    assert all(own.excludes(BUILT_IN[key]) for key in ("all_chows", "half_flush", "dragon_set", "twin_chows"))
    assert not any(own.excludes(BUILT_IN[key]) for key in ("all_pungs", "full_flush", "all_minors"))


@pytest.mark.parametrize(
    ("hand", "settings", "score", "basis"),
    [
        ("1224689m 122468s +9s", {}, 500, "fixed_score"),
        ("1224689m 122468s +9s", {"limit": 300}, 300, "capped"),
        ("1224689m 122468s +9s", {"limit": None}, 500, "fixed_score"),
        ("1224689m 122468s +9s 1234f 1234t", {"limit_fan": None, "limit": None}, 1600, "counted"),
        ("1123456789p123z +4z ron:N", {}, 1000, "fixed_score"),
        ("1224689m 122468s", {}, 200, "fishing"),
        ("1224689m 122468s", {"limit": 100}, 100, "capped"),
        ("123456789p1234z 1f", {}, 400, "fishing"),
        ("122468m 122468s", {}, 0, "counted"),
        ("1224689m 122457s", {}, 0, "counted"),
        ("[111z] 222m 333p 44s 55s", {"values": {"all_pungs": {"fishing": 90}}}, 90, "fishing"),
        ("[111z] 222m 333p [444s] 4s", {"values": {"all_pungs": {"fishing": 90}}}, 28, "counted"),
    ],
)
def test_fixed_scores_and_fishing_come_after_doubling_and_before_the_cap(hand, settings, score, basis):
    result = read(hand, BRITISH.overridden(settings))

    assert (result["score"], result["basis"]) == (score, basis)


def test_a_claimed_or_ticked_item_pays_its_fixed_score():
    rules = with_house_item("charm", score=500, winner_only=True, rules=BRITISH)

    assert score_one(items(knitting=1), rules)["score"] == 500
    assert score_one(items(flower=1) | {"fishing": "knitting"}, rules, won=False)["score"] == 200
    assert read("123m456p789s 23s 99p +4s charm", rules)["score"] == 500


def test_the_reading_with_a_fixed_score_is_chosen_if_it_pays_more():
    rules = SHANGHAI.overridden({"values": {"twin_chows": {"score": 900}}})

    assert read("111222333m 789p 9s +9s", rules)["score"] == 900


def test_a_house_item_stored_under_a_key_that_is_now_built_in_stays_the_houses():
    document = SHANGHAI.to_document()
    document["items"]["three_kongs"] |= {"fan": 2, "house": {"winner_only": True, "max_count": 1}}

    rules = Rules.from_document(document)

    assert counts(read("123m456p789s 23s 99p +4s three_kongs", rules))["three_kongs"] == 1
    assert "three_kongs" not in counts(read("[1111m] (2222p) [3333s] 444z 5z +5z", rules))
    assert Rules.from_document(rules.to_document()) == rules


def test_an_item_with_a_detector_as_in_the_first_release_is_still_found():
    own = Item("own", Name("", ""), Kind.YAKU, fan=2, has=Trait.KONG, find=each(Trait.KONG, at_least=2))

    assert "own" in counts(read("[1111m] (2222p)", Rules(SHANGHAI.settings, {**BUILT_IN, "own": own})))
