"""For each item: a hand that earns it, the tiles that its line shows, and a near miss."""

import pytest

from scoring.engine.rules import BUILT_IN
from tests.scoring.engine.notation import ALL_ON, counts, read

WHOLE_HAND = None
CHOWS = "123m456p789s"

# fmt: off
ITEMS = {
    "flower": ("13f 2t", "1f 3f 2t", "111m"),
    "open_pung_minor": ("[222m] [888s]", "222m 888s", "[111m] 222p"),
    "open_pung_major": ("[999m] [333z]", "999m 333z", "[888m] 999p"),
    "closed_pung_minor": ("222m 5555p", "222m 555p", "[222m] 55p 999s"),
    "closed_pung_major": ("111m 444z", "111m 444z", "[111m] 44z 888s"),
    "open_kong_minor": ("[2222m]", "2222m", "(2222m) [1111p]"),
    "open_kong_major": ("[1111m]", "1111m", "(1111m) [2222p]"),
    "closed_kong_minor": ("(8888s)", "8888s", "8888s [2222p] (9999s)"),
    "closed_kong_major": ("(5555z)", "5555z", "5555z [1111p] (8888s)"),
    "dragon_pair": ("55z 77z", "55z 77z", "555z 7z 11z"),
    "seat_wind_pair": ("22z", "22z", "11z 33z"),
    "round_wind_pair": ("33z round:W", "33z", "11z 22z round:W"),
    "win": (f"{CHOWS} 234s 5p +5p", "5p", f"{CHOWS} 234s 5p"),
    "self_draw": (f"{CHOWS} 234s 9p +9p", "9p", f"{CHOWS} 234s 9p +9p ron:N"),
    "only_tile": (f"{CHOWS} 24s 99p +3s", "3s", f"{CHOWS} 23s 99p +4s"),
    "pair_wait_minor": (f"{CHOWS} 234s 8m +8m", "88m", f"{CHOWS} 23s 88m +4s"),
    "pair_wait_major": (f"{CHOWS} 234s 9m +9m", "99m", f"{CHOWS} 234s 8m +8m"),
    "dragon_set": ("[5555z] 777z", "5555z 777z", "55z 111z"),
    "seat_wind_set": ("[222z]", "222z", "[111z] 22z"),
    "round_wind_set": ("(1111z)", "1111z", "[222z] 11z"),
    "own_flower": ("12f 23t", "2f 2t", "134f 134t"),
    "own_flower_pair": ("4f 4t seat:N", "4f 4t", "34f 3t seat:N"),
    "bouquet": ("1234f 1234t", "1234f 1234t", "123f 234t"),
    "little_three_dragons": ("[555z] 666z 77z", "555z 666z 77z", "[555z] 66z 77z"),
    "big_three_dragons": ("[555z] 666z 777z", "555z 666z 777z", "[555z] 666z 77z"),
    "little_four_winds": ("[111z] 222z 333z 44z", "111z 222z 333z 44z", "[111z] 222z 333z 55z"),
    "big_four_winds": ("[111z] 222z 333z 444z", "111z 222z 333z 444z", "[111z] 222z 333z 44z"),
    "three_closed_sets": ("(1111m) 333p 555s", "1111m 333p 555s", "[1111m] 333p 555s"),
    "all_chows": (f"{CHOWS} 23s 33z +4s", WHOLE_HAND, f"{CHOWS} 23s 22z +4s"),
    "all_pungs": ("[222m] (4444p) 666s 88s 11z +8s", WHOLE_HAND, "[234m] (4444p) 666s 88s 11z +8s"),
    "concealed_self_draw": (f"{CHOWS} (2222s) 9p +9p", WHOLE_HAND, f"{CHOWS} [234s] 9p +9p"),
    "concealed_ron": (f"{CHOWS} 22s 99p +9p ron:N", WHOLE_HAND, f"{CHOWS} [222s] 9p +9p ron:N"),
    "half_flush": ("123345789m [333z] 9m +9m", WHOLE_HAND, "123345789m [333z] 9p +9p"),
    "full_flush": ("123345789m [666m] 9m +9m", WHOLE_HAND, "123345789m [666m] 3z +3z"),
    "all_majors": ("111m999p [111s] [333z] 4z +4z", WHOLE_HAND, "111m999p [123s] [333z] 4z +4z"),
    "loose_tile": (f"{CHOWS} [2222s] 9p +9p loose_tile", "9p", f"{CHOWS} [2222s] 9p +9p"),
    "last_tile": (f"{CHOWS} 234s 9p +9p last_tile ron:N", "9p", f"{CHOWS} 234s 9p +9p ron:N"),
    "robbed_kong": (f"{CHOWS} 23s 99p +4s robbed_kong ron:N", "4s", f"{CHOWS} 23s 99p +4s ron:N"),
    "original_call": (f"{CHOWS} 23s 99p +4s original_call", WHOLE_HAND, f"{CHOWS} 23s 99p +4s"),
    "all_minors": ("234m456p678s [222s] 8p +8p", WHOLE_HAND, "234m456p789s [222s] 8p +8p"),
    "pure_straight": ("[123p] 45678p 222s 11z +9p", "123p 456p 789p", "[123p] 34578p 222s 11z +9p"),
    "seven_pairs": ("1133m2255p88s33z 7z +7z", WHOLE_HAND, "111122223333m 9s +9s"),
    "heavenly": (f"{CHOWS} 23s 99p +4s heavenly seat:E", WHOLE_HAND, f"{CHOWS} 23s 99p +4s seat:E"),
    "earthly": (f"{CHOWS} 22s 99p +9p earthly ron:E", WHOLE_HAND, f"{CHOWS} 22s 99p +9p ron:E"),
    "thirteen_orphans": ("19m19p19s1234566z +7z", WHOLE_HAND, "1199m1199p11s11z 7z +7z"),
    "nine_gates": ("1112345678999p +5p", WHOLE_HAND, "1112345567899p +9p"),
    "four_kongs": ("[1111m] (2222p) [3333s] [4444z] 5z +5z", "1111m 2222p 3333s 4444z",
        "[1111m] (2222p) [3333s] [444z] 5z +5z"),
    "four_blessings": ("[111z] 222z 333z 44z 55m +4z", "111z 222z 333z 444z", "[111z] 222z 333z 44z 55m +5m"),
    "three_scholars": ("[555z] 666z 77z 123m 99p +7z", "555z 666z 777z", "[555z] 666z 77z 123m 99p +9p"),
    "all_honours": ("[111z] 333z 444z 55z 66z +6z", WHOLE_HAND, "[111z] 333z 444z 99m 66z +6z"),
    "all_terminals": ("[111m] 999m 111p 99p 11s +1s", WHOLE_HAND, "[111m] 999m 111p 99p 11z +1z"),
    "four_closed_sets": ("(1111m) 333p 555s 77s 99s +7s", "1111m 333p 555s 777s",
        "(1111m) 333p 555s 77s 99s +7s ron:N"),
    "all_green": ("[234s] [234s] [234s] [234s] 6z +6z", WHOLE_HAND, "[234s] [234s] 666s 888s 5z +5z"),
    "concealed_full_flush": ("1233456667899m +9m", WHOLE_HAND, "1233456667899m +9m ron:N"),
    "plum_blossom": ("123m789s [2222s] 46p 11z +5p loose_tile", "5p",
        "123m789s [2222s] 45p 11z +6p loose_tile"),
    "moon": (f"{CHOWS} 234s 1p +1p last_tile", "1p", f"{CHOWS} 234s 1p +1p"),
    "carrying_pole": (f"{CHOWS} 34s 99p +2s robbed_kong ron:N", "2s",
        f"{CHOWS} 34s 99p +5s robbed_kong ron:N"),
    "kong_on_kong": ("123m456p [2222s] (7777s) 9p +9p kong_on_kong", "2222s 7777s",
        "123m456p [2222s] (7777s) 9p +9p loose_tile"),
    "mixed_triple_chow": ("[234m] 234p 23s 777z 99p +4s", "234m 234p 234s", "[234m] 234p 34s 777z 99p +5s"),
    "mixed_straight": ("[789m] 123p 45s 777z 99p +6s", "123p 456s 789m", "[789m] 123p 45p 777z 99p +6p"),
    "twin_chows": ("[234m] 23m 567p 567p 99s +4m", "234m 234m", "[234m] 23p 567p 567s 99s +4p"),
    "triple_pung": ("[555m] (5555p) 55s 123s 99p +5s", "555m 5555p 555s", "[555m] (5555p) 66s 123s 99p +6s"),
    "three_step_pungs": ("[333s] 444s 55s 123m 99p +5s", "333s 444s 555s", "[888m] 999m 11p 123s 99p +1p"),
    "three_kongs": ("[1111m] (2222p) [3333s] 444z 5z +5z", "1111m 2222p 3333s",
        "[1111m] (2222p) [333s] 444z 5z +5z"),
    "outside_hand": ("[123m] 789p 999s 333z 1p +1p", WHOLE_HAND, "[111m] 999p 999s 333z 1p +1p"),
    "all_types": ("[123m] 456p 888s 333z 7z +7z", WHOLE_HAND, "1133m2255p88s33z 7z +7z"),
    "wriggling_snake": ("1123456789p123z +4z", WHOLE_HAND, "1123456789p 111z +1p"),
    "knitting": ("1224689m 122468s +9s", WHOLE_HAND, "123456m 123456s 9s +9s"),
    "triple_knitting": ("22479m 22479p 224s +7s", WHOLE_HAND, "234m 234p 234s 777m 9p +9p"),
    "all_pair_honours": ("1199m11p99s1133z 7z +7z", WHOLE_HAND, "1199m22p99s1133z 7z +7z"),
}
# fmt: on


def test_no_item_lacks_its_hands():
    assert list(ITEMS) == list(BUILT_IN)


@pytest.mark.parametrize("key", ITEMS)
def test_a_hand_earns_the_item_and_shows_with_which_tiles(key):
    hand, shown, _ = ITEMS[key]

    [line] = (line for line in read(hand, ALL_ON)["items"] if line["key"] == key)

    if shown is WHOLE_HAND:
        kongs = sum(group[:4].isdigit() for group in line["tiles"])
        assert sum(map(str.isdigit, "".join(line["tiles"]))) == 14 + kongs
    else:
        assert " ".join(line["tiles"]) == shown
    assert line["count"] == (len(line["tiles"]) if BUILT_IN[key].max_count > 1 else 1)


@pytest.mark.parametrize("key", ITEMS)
def test_a_near_miss_does_not(key):
    assert key not in counts(read(ITEMS[key][2], ALL_ON))


@pytest.mark.parametrize("key", [key for key in ITEMS if not BUILT_IN[key].pattern.shape])
def test_an_item_that_is_off_adds_no_line(key):
    rules = ALL_ON.overridden({"values": {key: {"points": 0, "fan": 0}}})

    assert key not in counts(read(ITEMS[key][0], rules))
