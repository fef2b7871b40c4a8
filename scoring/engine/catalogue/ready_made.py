"""Yaku and special hands that many houses play. They are off until a house gives them a value."""

from ..items import Name
from ..traits import Trait
from .entries import for_winner

NO_MELDS = Trait.CHOW | Trait.SET | Trait.OPEN_MELD | Trait.PAIR_WAIT

# fmt: off
READY_MADE_YAKU = (
    for_winner("mixed_triple_chow", Name("Mixed triple chow", "삼색동순"),
        {"groups": ["chow xm", "chow xp", "chow xs"]}, picture="234m234p234s",
        has=Trait.THREE_CHOWS | Trait.MIXED_SUITS, never_with=("pure_straight", "mixed_straight")),
    for_winner("mixed_straight", Name("Mixed straight", "삼색통관"),
        {"groups": ["chow 123A", "chow 456B", "chow 789C"]}, picture="123m456p789s",
        has=Trait.THREE_CHOWS | Trait.MIXED_SUITS | Trait.TERMINAL,
        never_with=("pure_straight", "outside_hand")),
    for_winner("twin_chows", Name("Twin chows", "일배구"), {"groups": ["2 chow xA"]}, picture="334455p",
        has=Trait.TWO_CHOWS),
    for_winner("triple_pung", Name("Triple pung", "삼색동각"),
        {"groups": ["set xm", "set xp", "set xs"]}, picture="555m555p555s",
        has=Trait.THREE_SETS | Trait.MIXED_SUITS,
        never_with=("three_step_pungs", "little_three_dragons", "big_three_dragons", "three_scholars",
            "little_four_winds", "big_four_winds", "four_blessings")),
    for_winner("three_step_pungs", Name("Three step pungs", "삼련각"),
        {"groups": ["set xA", "set x+1A", "set x+2A"]}, picture="333444555s",
        has=Trait.THREE_SETS | Trait.MINOR_SET,
        never_with=("little_three_dragons", "big_three_dragons", "three_scholars", "little_four_winds")),
    for_winner("three_kongs", Name("Three kongs", "삼깡자"), {"groups": ["3 kong"]}, picture="3333m",
        has=Trait.THREE_SETS | Trait.KONG),
    for_winner("outside_hand", Name("Outside hand", "혼전대요구"),
        {"groups": ["chow", "3 meld"], "every_group": "major", "shows": "hand"}, picture="123m789p11z",
        has=Trait.CHOW | Trait.TERMINAL, lacks=Trait.MINOR_SET,
        never_with=("pure_straight", "pair_wait_minor", "nine_gates")),
    for_winner("all_types", Name("All types", "오문제"),
        {"groups": ["4 meld"], "some": ["*m", "*p", "*s", "wind", "dragon"], "shows": "hand"},
        picture="2m5p8s1z7z", has=Trait.MIXED_SUITS | Trait.WIND | Trait.DRAGON | Trait.SET,
        never_with=("pure_straight", "three_step_pungs", "twin_chows", "little_three_dragons",
            "big_three_dragons", "three_scholars", "little_four_winds", "big_four_winds", "four_blessings")),
)

SPECIAL_HANDS = (
    for_winner("wriggling_snake", Name("Wriggling snake", "꿈틀대는 뱀"),
        {"shape": ["tiles 1123456789A 1234z"]}, picture="1123456789p1234z",
        has=Trait.MINOR | Trait.TERMINAL | Trait.WIND,
        lacks=NO_MELDS | Trait.MIXED_SUITS | Trait.DRAGON | Trait.WIND_PAIR, never_with=("seven_pairs",)),
    for_winner("knitting", Name("Knitting", "뜨개질"), {"shape": ["7 knit *A *B"]}, picture="2m2p5m5p8m8p",
        has=Trait.MIXED_SUITS, lacks=NO_MELDS | Trait.HONOUR, never_with=("seven_pairs", "triple_knitting")),
    for_winner("triple_knitting", Name("Triple knitting", "삼색 뜨개질"),
        {"shape": ["4 knit *A *B *C", "knit *A *B"]}, picture="3m3p3s7m7p7s",
        has=Trait.MIXED_SUITS, lacks=NO_MELDS | Trait.HONOUR, never_with=("seven_pairs",)),
    for_winner("all_pair_honours", Name("All pair honours", "요구 칠대자"),
        {"shape": ["7 different pair major"]}, picture="11m99p77z",
        has=Trait.HONOUR, lacks=NO_MELDS | Trait.MINOR, never_with=("thirteen_orphans", "robbed_kong")),
)
# fmt: on

READY_MADE = (*READY_MADE_YAKU, *SPECIAL_HANDS)

USUAL_VALUES = {
    "wriggling_snake": {"score": 1000, "fishing": 400},
    "knitting": {"score": 500, "fishing": 200},
    "triple_knitting": {"score": 500, "fishing": 200},
    "all_pair_honours": {"score": 500, "fishing": 200},
}
"""What the British rules pay, for a form to propose."""
