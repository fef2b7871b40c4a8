"""Items that only the winner earns, short of the limit hands."""

from functools import partial

from ..items import Item, Kind, Name
from ..traits import Trait
from .detectors import (
    completed,
    each,
    held_no_copy,
    no_scoring_wind_pair,
    straight,
    when,
    whole_hand,
    winning_tile,
)

automatic = partial(Item, kind=Kind.AUTOMATIC, winner_only=True, find=winning_tile)
yaku = partial(Item, kind=Kind.YAKU, winner_only=True, find=whole_hand)
extra = partial(yaku, extra=True, find=winning_tile)

# fmt: off
POINTS_FOR_THE_WINNER = (
    automatic("win", Name("Win", "화료"), points=10),
    automatic("self_draw", Name("Self-draw", "쯔모허"), points=2, has=Trait.TSUMO),
    yaku("only_tile", Name("Only possible tile", "외짝 대기"), points=2, picture="46s",
        has=Trait.ONLY_TILE, find=winning_tile),
    yaku("pair_wait_minor", Name("Pair wait, minor", "중장패 머리 대기"), picture="55s",
        has=Trait.PAIR_WAIT | Trait.MINOR, lacks=Trait.DRAGON_PAIR | Trait.WIND_PAIR,
        find=completed(Trait.MINOR), never_with=("pair_wait_major",)),
    yaku("pair_wait_major", Name("Pair wait, major", "요구패 머리 대기"), picture="99s",
        has=Trait.PAIR_WAIT | Trait.MAJOR, find=completed(Trait.MAJOR)),
)

FAN_FOR_THE_WINNER = (
    yaku("all_chows", Name("All chows", "평화"), fan=1, picture="345p",
        has=Trait.CHOW, lacks=Trait.SET | Trait.DRAGON, find=when(no_scoring_wind_pair),
        never_with=("seat_wind_pair", "round_wind_pair")),
    yaku("all_pungs", Name("All pungs", "대대화"), fan=1, picture="888p",
        has=Trait.SET, lacks=Trait.CHOW),
    yaku("concealed_self_draw", Name("Concealed self-draw", "문전청 쯔모허"), fan=1, picture="000z",
        has=Trait.TSUMO, lacks=Trait.OPEN_MELD | Trait.OPEN_SET),
    yaku("concealed_ron", Name("Concealed ron", "문전청 룽허"), picture="000z",
        has=Trait.RON, lacks=Trait.OPEN_MELD),
    yaku("half_flush", Name("Half flush", "혼일색"), fan=1, picture="37s7z",
        has=Trait.SUIT | Trait.HONOUR, lacks=Trait.MIXED_SUITS),
    yaku("full_flush", Name("Full flush", "청일색"), fan=3, picture="258s",
        has=Trait.SUIT, lacks=Trait.MIXED_SUITS | Trait.HONOUR),
    yaku("all_majors", Name("All majors", "혼노두"), fan=1, picture="1p9s6z",
        has=Trait.MAJOR, lacks=Trait.MINOR, never_with=("full_flush", "concealed_full_flush")),
    extra("loose_tile", Name("Loose tile", "영상개화"), fan=1, picture="0z5p",
        has=Trait.TSUMO | Trait.KONG),
    extra("last_tile", Name("Last tile", "해저"), fan=1, picture="0z"),
    extra("robbed_kong", Name("Robbed kong", "창깡"), fan=1, picture="2222s",
        has=Trait.RON, lacks=Trait.PAIR_WAIT, find=when(held_no_copy, winning_tile),
        never_with=("all_pungs", "seven_pairs", "big_four_winds")),
    extra("original_call", Name("Original call", "첫 버림패 대기"), picture="0z", find=whole_hand),
    yaku("all_minors", Name("All minors", "단요구"), picture="2m5p8s",
        has=Trait.MINOR, lacks=Trait.MAJOR),
    yaku("pure_straight", Name("Pure straight", "일기통관"), picture="159m",
        has=Trait.CHOW | Trait.TERMINAL, find=straight,
        never_with=("three_closed_sets", "little_three_dragons", "big_three_dragons", "little_four_winds")),
    yaku("seven_pairs", Name("Seven pairs", "칠대자"), picture="33p66s",
        lacks=Trait.CHOW | Trait.SET | Trait.PAIR_WAIT, find=each(Trait.PAIR, at_least=7)),
)
# fmt: on
