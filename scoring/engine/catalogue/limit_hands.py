"""The winner's rarest hands. Their fan is not added to other fan: see `count.add_up`."""

from functools import partial

from ..items import Kind, Name
from ..traits import Trait
from .entries import for_winner
from .winner import WINNING_TILE

at_limit = partial(for_winner, kind=Kind.LIMIT_HAND)

# fmt: off
LIMIT_HANDS = (
    at_limit("heavenly", Name("Heavenly hand", "천화"),
        {"without": ["kong"], "when": ["concealed", "tsumo", "east"]}, fan=6, picture="1z", extra=True,
        has=Trait.TSUMO | Trait.EAST, lacks=Trait.OPEN_MELD | Trait.OPEN_SET | Trait.KONG,
        never_with=("last_tile", "original_call")),
    at_limit("earthly", Name("Earthly hand", "지화"),
        {"without": ["kong"], "when": ["concealed", "off_east"]}, fan=6, picture="0z1z", extra=True,
        has=Trait.OFF_EAST, lacks=Trait.OPEN_MELD | Trait.KONG,
        never_with=("last_tile", "robbed_kong", "original_call")),
    at_limit("thirteen_orphans", Name("Thirteen orphans", "십삼요"),
        {"shape": ["tiles 19m 19p 19s 1234567z", "single major"]}, fan=6, picture="1m9p1s7z",
        has=Trait.MIXED_SUITS | Trait.DRAGON | Trait.WIND, lacks=Trait.SET | Trait.MINOR | Trait.PAIR_WAIT,
        never_with=("seven_pairs",)),
    at_limit("nine_gates", Name("Nine gates", "구련보등"),
        {"only": "*A", "waiting": "1112345678999A"}, fan=6, picture="1199m",
        has=Trait.CHOW | Trait.SET | Trait.TERMINAL,
        lacks=Trait.MIXED_SUITS | Trait.HONOUR | Trait.OPEN_MELD | Trait.KONG | Trait.MINOR_SET,
        never_with=("only_tile", "pair_wait_major", "three_closed_sets", "robbed_kong")),
    at_limit("four_kongs", Name("Four kongs", "사깡자"), {"groups": ["4 kong"]}, fan=6, picture="4444p",
        has=Trait.KONG | Trait.PAIR_WAIT, lacks=Trait.CHOW | Trait.PUNG),
    at_limit("four_blessings", Name("Four blessings", "사희임문"),
        {"groups": ["4 set wind"]}, fan=6, picture="1234z",
        has=Trait.WIND_SET, lacks=Trait.CHOW | Trait.MINOR_SET | Trait.DRAGON_SET | Trait.WIND_PAIR,
        never_with=("robbed_kong",)),
    at_limit("three_scholars", Name("Three scholars", "삼원급제"),
        {"groups": ["3 set dragon"]}, fan=5, picture="567z",
        has=Trait.DRAGON_SET | Trait.THREE_SETS, lacks=Trait.DRAGON_PAIR, never_with=("little_four_winds",)),
    at_limit("all_honours", Name("All honours", "자일색"), {"only": "honour"}, fan=5, picture="136z",
        has=Trait.WIND | Trait.DRAGON, lacks=Trait.SUIT, never_with=("robbed_kong",)),
    at_limit("all_terminals", Name("All terminals", "청노두"), {"only": "terminal"}, fan=5, picture="1m9p1s",
        has=Trait.MAJOR_SET | Trait.MIXED_SUITS, lacks=Trait.MINOR | Trait.HONOUR,
        never_with=("robbed_kong",)),
    at_limit("four_closed_sets", Name("Four closed sets", "사암각"),
        {"groups": ["4 closed set"]}, fan=5, picture="0330m",
        has=Trait.CLOSED_SET, lacks=Trait.CHOW | Trait.OPEN_SET, never_with=("robbed_kong",)),
    at_limit("all_green", Name("All green", "녹일색"), {"only": "23468s 6z"}, fan=5, picture="248s6z",
        has=Trait.BAMBOO | Trait.MINOR, lacks=Trait.MIXED_SUITS | Trait.DOTS | Trait.TERMINAL | Trait.WIND,
        never_with=("seven_pairs", "little_three_dragons", "big_three_dragons", "three_scholars")),
    at_limit("concealed_full_flush", Name("Concealed full flush", "문전 청일색"),
        {"only": "*A", "when": ["concealed", "tsumo"]}, picture="258p", has=Trait.TSUMO | Trait.SUIT,
        lacks=Trait.MIXED_SUITS | Trait.HONOUR | Trait.OPEN_MELD | Trait.OPEN_SET),
    at_limit("plum_blossom", Name("Plum blossom on the roof", "오통개화"),
        {"won_on": "5p", "when": ["loose_tile"], **WINNING_TILE}, picture="5p",
        has=Trait.TSUMO | Trait.KONG | Trait.DOTS | Trait.MINOR, never_with=("moon", "pair_wait_major")),
    at_limit("moon", Name("Moon from the sea", "일통모월"),
        {"won_on": "1p", "when": ["last_tile"], **WINNING_TILE}, picture="1p",
        has=Trait.DOTS | Trait.TERMINAL,
        never_with=("carrying_pole", "heavenly", "earthly", "pair_wait_minor")),
    at_limit("carrying_pole", Name("Carrying pole", "이삭창깡"),
        {"won_on": "2s", "when": ["robbed_kong"], **WINNING_TILE}, picture="2s",
        has=Trait.RON | Trait.BAMBOO | Trait.MINOR, lacks=Trait.PAIR_WAIT,
        never_with=("earthly", "nine_gates", "all_pungs", "seven_pairs", "big_four_winds", "four_blessings",
            "four_closed_sets")),
    at_limit("kong_on_kong", Name("Kong on kong", "연깡개화"),
        {"groups": ["2 kong"], "when": ["tsumo"]}, picture="6666s", extra=True,
        has=Trait.TSUMO | Trait.KONG | Trait.TWO_SETS),
)
# fmt: on
