"""Which reading of the tiles is taken, and how its lines add up."""

import pytest

from scoring.engine.rules import SHANGHAI
from tests.scoring.engine.notation import ALL_ON, counts, read, with_house_item

SEVEN_PAIRS = SHANGHAI.overridden({"values": {"seven_pairs": {"fan": 2}}})


def test_a_result_explains_itself_line_by_line():
    hand = read("123m456p789s5s [777z] +5s 2f")

    assert [tuple(line.values()) for line in hand["items"]] == [
        ("flower", 1, 4, 0, ["2f"]),
        ("open_pung_major", 1, 4, 0, ["777z"]),
        ("win", 1, 10, 0, ["5s"]),
        ("self_draw", 1, 2, 0, ["5s"]),
        ("only_tile", 1, 2, 0, ["5s"]),
        ("dragon_set", 1, 0, 1, ["777z"]),
        ("own_flower", 1, 0, 1, ["2f"]),
    ]
    assert (hand["points"], hand["fan"], hand["score"]) == (22, 2, 80)


# fmt: off
READINGS = {
    "pungs beat chows": ("111222333m [789p] 5s +5s", "closed_pung_major three_closed_sets", "all_chows"),
    "a ron opens its pung": ("123m456p789s 22s 99p +2s ron:N", "open_pung_minor", "closed_pung_minor"),
    "a tsumo does not": ("123m456p789s 22s 99p +2s", "closed_pung_minor", "open_pung_minor"),
    "nor a tile that fits a chow": ("123m456p 22234s 99p +2s ron:N", "closed_pung_minor", "open_pung_minor"),
    "four alike are no kong": ("123m456p 22223s 99p +4s", "closed_pung_minor", "closed_kong_minor"),
    "a closed pung as a meld": ("123m456p789s (222s) 9p +9p", "closed_pung_minor concealed_self_draw", ""),
    "a double wind pair": ("123m456p789s 23s 11z +4s seat:E", "seat_wind_pair round_wind_pair", "all_chows"),
    "a double wind set": ("111z seat:E", "seat_wind_set round_wind_set", ""),
    "a dragon pair spoils all chows": ("123m456p789s 23s 55z +4s", "dragon_pair", "all_chows"),
    "so does the round's": ("123m456p789s 23s 11z +4s", "round_wind_pair", "all_chows"),
    "honours alone are no flush": ("[111z] 333z 444z 55z 66z +6z", "all_majors", "half_flush full_flush"),
    "an edge wait": ("123m456p789s 12s 99p +3s", "only_tile", ""),
    "either of two pairs": ("123m456p789s 22s 99p +9p", "", "only_tile"),
    "either end of four": ("123m456p789p 2345s +5s", "", "only_tile"),
    "the other tile is all in a kong": ("123m456p (1111s) 23s 99p +4s", "only_tile", ""),
    "or all in melds and hand": ("[111s] [123s] 456p 23s 99p +4s", "only_tile", ""),
    "but three leave one to come": ("[111s] 789s 456p 23s 99p +4s", "", "only_tile"),
    "orphans on one tile": ("19m19p19s1234556z +7z", "only_tile dragon_pair concealed_self_draw", ""),
    "orphans on thirteen": ("19m19p19s1234567z +7z", "dragon_pair all_majors", "only_tile"),
    "a loser's every pair": ("11z 22z 55z 66z 77z 99m", "dragon_pair seat_wind_pair round_wind_pair", ""),
    "a loser's three inside a run": ("34445m", "closed_pung_minor", ""),
    "a loser's flush": ("111222333m 999m 5m", "three_closed_sets", "full_flush all_pungs four_closed_sets"),
    "a loser's full hand, with a kong": ("(1111m) 123456789p 5z", "closed_kong_major", ""),
}
# fmt: on


@pytest.mark.parametrize(("hand", "earned", "not_earned"), READINGS.values(), ids=READINGS)
def test_reading(hand, earned, not_earned):
    found = counts(read(hand)).keys()

    assert found >= set(earned.split())
    assert found.isdisjoint(not_earned.split())


def test_the_winning_tile_goes_where_it_earns_most():
    assert "pair_wait_minor" in counts(read("123m456p789p 3455s +5s", ALL_ON))


def test_a_pung_stays_closed_even_where_an_open_one_is_worth_more():
    rules = SHANGHAI.overridden({"values": {"open_pung_minor": {"points": 50}}})

    assert "open_pung_minor" not in counts(read("123m456p 22234s 99p +2s ron:N", rules))


@pytest.mark.parametrize(
    ("rules", "points", "fan"),
    [
        pytest.param({}, 26, 0, id="highest score: 30 beats 10 doubled"),
        pytest.param({"limit": 20}, 10, 1, id="then most fan"),
        pytest.param({"limit": 10, "values": {"all_chows": {"fan": 0}}}, 26, 0, id="then most points"),
        pytest.param({"min_fan": 1}, 10, 1, id="but only among readings that may win"),
    ],
)
def test_the_order_of_readings(rules, points, fan):
    richer_pungs = SHANGHAI.overridden({"values": {"open_pung_minor": {"points": 4}}})

    hand = read("11122233m [789p] 55s +3m ron:N", richer_pungs.overridden(rules))

    assert (hand["points"], hand["fan"]) == (points, fan)


def test_seven_pairs_score_as_pairs_and_earn_no_pair_wait():
    found = counts(read("1133m 11z 22z 55z 66z 7z +7z", ALL_ON))

    assert (found["dragon_pair"], found["seat_wind_pair"], found["round_wind_pair"]) == (3, 1, 1)
    assert "pair_wait_major" not in found


def test_seven_pairs_compete_with_melds():
    assert "all_chows" in counts(read("112233m445566p 9s +9s"))
    assert "seven_pairs" in counts(read("112233m445566p 9s +9s", SEVEN_PAIRS))


@pytest.mark.parametrize("winning", range(1, 10))
@pytest.mark.parametrize("by", ["", "ron:N"])
def test_nine_gates_open_to_every_tile(winning, by):
    assert read(f"1112345678999s +{winning}s {by}")["fan"] == 6


@pytest.mark.parametrize(
    ("hand", "fan", "lines"),
    [
        pytest.param(
            "111m333p555s777s 9s +9s ron:N",
            5,
            {"three_closed_sets": 0, "all_pungs": 0, "four_closed_sets": 5},
            id="the limit hand",
        ),
        pytest.param(
            "[1111m] (9999m) [1111p] [9999p] 1s +1s",
            6,
            {"all_pungs": 0, "all_majors": 0, "four_kongs": 6, "all_terminals": 0},
            id="the best of two",
        ),
        pytest.param(
            "[555z] [666z] [777z] 123m 9m +9m",
            6,
            {"dragon_set": 3, "big_three_dragons": 2, "half_flush": 1, "three_scholars": 0},
            id="the other yaku",
        ),
    ],
)
def test_limit_hands_are_not_added_and_the_side_not_used_shows_0(hand, fan, lines):
    result = read(hand)

    assert result["fan"] == fan
    assert {line["key"]: line["fan"] for line in result["items"] if not line["points"]} == lines


def test_an_extra_that_is_off_still_leads_to_its_limit_hand():
    rules = SHANGHAI.overridden({"values": {"last_tile": {"fan": 0}, "moon": {"fan": 5}}})

    assert read("123m456p789s234s 1p +1p last_tile", rules)["fan"] == 5


@pytest.mark.parametrize("hand", ["", "123m456p789s234s 9p +9p"], ids=["loser", "winner"])
def test_a_house_item_is_ticked_once_for_each_copy(hand):
    rules = with_house_item("red_five", points=3, fan=1, max_count=3)

    line = read(f"{hand} red_five red_five", rules)["items"][-1]

    assert line == {"key": "red_five", "count": 2, "points": 6, "fan": 2}
