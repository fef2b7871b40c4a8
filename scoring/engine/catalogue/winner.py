"""Items that only the winner earns, short of the limit hands."""

from ..items import Kind, Name
from ..traits import Trait
from .entries import for_winner

WINNING_TILE = {"shows": "winning_tile"}

# fmt: off
POINTS_FOR_THE_WINNER = (
    for_winner("win", Name("Win", "화료"), WINNING_TILE, kind=Kind.AUTOMATIC, points=10),
    for_winner("self_draw", Name("Self-draw", "쯔모허"), {"when": ["tsumo"], **WINNING_TILE},
        kind=Kind.AUTOMATIC, points=2, has=Trait.TSUMO),
    for_winner("only_tile", Name("Only possible tile", "외짝 대기"), {"when": ["only_tile"], **WINNING_TILE},
        points=2, picture="46s", has=Trait.ONLY_TILE),
    for_winner("pair_wait_minor", Name("Pair wait, minor", "중장패 머리 대기"), {"won_in": "pair minor"},
        picture="55s", has=Trait.PAIR_WAIT | Trait.MINOR, lacks=Trait.DRAGON_PAIR | Trait.WIND_PAIR,
        never_with=("pair_wait_major",)),
    for_winner("pair_wait_major", Name("Pair wait, major", "요구패 머리 대기"), {"won_in": "pair major"},
        picture="99s", has=Trait.PAIR_WAIT | Trait.MAJOR),
)

FAN_FOR_THE_WINNER = (
    for_winner("all_chows", Name("All chows", "평화"),
        {"groups": ["4 chow"], "without": ["pair dragon seat_wind round_wind"], "shows": "hand"},
        fan=1, picture="345p", has=Trait.CHOW, lacks=Trait.SET | Trait.DRAGON,
        never_with=("seat_wind_pair", "round_wind_pair")),
    for_winner("all_pungs", Name("All pungs", "대대화"), {"groups": ["4 set"], "shows": "hand"},
        fan=1, picture="888p", has=Trait.SET, lacks=Trait.CHOW),
    for_winner("concealed_self_draw", Name("Concealed self-draw", "문전청 쯔모허"),
        {"when": ["concealed", "tsumo"]},
        fan=1, picture="000z", has=Trait.TSUMO, lacks=Trait.OPEN_MELD | Trait.OPEN_SET),
    for_winner("concealed_ron", Name("Concealed ron", "문전청 룽허"), {"when": ["concealed", "ron"]},
        picture="000z", has=Trait.RON, lacks=Trait.OPEN_MELD),
    for_winner("half_flush", Name("Half flush", "혼일색"), {"only": "*A honour", "some": ["*A", "honour"]},
        fan=1, picture="37s7z", has=Trait.SUIT | Trait.HONOUR, lacks=Trait.MIXED_SUITS),
    for_winner("full_flush", Name("Full flush", "청일색"), {"only": "*A"},
        fan=3, picture="258s", has=Trait.SUIT, lacks=Trait.MIXED_SUITS | Trait.HONOUR),
    for_winner("all_majors", Name("All majors", "혼노두"), {"only": "major"},
        fan=1, picture="1p9s6z", has=Trait.MAJOR, lacks=Trait.MINOR,
        never_with=("full_flush", "concealed_full_flush")),
    for_winner("loose_tile", Name("Loose tile", "영상개화"),
        {"groups": ["kong"], "when": ["tsumo"], **WINNING_TILE},
        extra=True, fan=1, picture="0z5p", has=Trait.TSUMO | Trait.KONG),
    for_winner("last_tile", Name("Last tile", "해저"), WINNING_TILE, extra=True, fan=1, picture="0z"),
    for_winner("robbed_kong", Name("Robbed kong", "창깡"), {"when": ["ron", "no_copy"], **WINNING_TILE},
        extra=True, fan=1, picture="2222s", has=Trait.RON, lacks=Trait.PAIR_WAIT,
        never_with=("all_pungs", "seven_pairs", "big_four_winds")),
    for_winner("original_call", Name("Original call", "첫 버림패 대기"), {"shows": "hand"},
        extra=True, picture="0z"),
    for_winner("all_minors", Name("All minors", "단요구"), {"only": "minor"},
        picture="2m5p8s", has=Trait.MINOR, lacks=Trait.MAJOR),
    for_winner("pure_straight", Name("Pure straight", "일기통관"),
        {"groups": ["chow 123A", "chow 456A", "chow 789A"]},
        picture="159m", has=Trait.THREE_CHOWS | Trait.TERMINAL),
    for_winner("seven_pairs", Name("Seven pairs", "칠대자"), {"shape": ["7 different pair"]},
        picture="33p66s", lacks=Trait.CHOW | Trait.SET | Trait.PAIR_WAIT),
)
# fmt: on
