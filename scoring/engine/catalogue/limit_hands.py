"""The winner's rarest hands. Their fan is not added to other fan: see `count.add_up`."""

from functools import partial

from ..items import Item, Kind, Name
from ..traits import Trait
from .detectors import each, only, waited_on_nine_gates, when, whole_hand, won_on

limit_hand = partial(Item, kind=Kind.LIMIT_HAND, winner_only=True, find=whole_hand)

# fmt: off
LIMIT_HANDS = (
    limit_hand("heavenly", Name("Heavenly hand", "천화"), fan=6, picture="1z", extra=True,
        has=Trait.TSUMO | Trait.EAST, lacks=Trait.OPEN_MELD | Trait.OPEN_SET | Trait.KONG,
        never_with=("last_tile", "original_call")),
    limit_hand("earthly", Name("Earthly hand", "지화"), fan=6, picture="0z1z", extra=True,
        has=Trait.OFF_EAST, lacks=Trait.OPEN_MELD | Trait.KONG,
        never_with=("last_tile", "robbed_kong", "original_call")),
    limit_hand("thirteen_orphans", Name("Thirteen orphans", "십삼요"), fan=6, picture="1m9p1s7z",
        has=Trait.MIXED_SUITS | Trait.DRAGON | Trait.WIND, lacks=Trait.SET | Trait.MINOR | Trait.PAIR_WAIT,
        find=when(lambda reading: len(reading.having(Trait.PAIR)) == 1), never_with=("seven_pairs",)),
    limit_hand("nine_gates", Name("Nine gates", "구련보등"), fan=6, picture="1199m",
        has=Trait.CHOW | Trait.SET | Trait.TERMINAL,
        lacks=Trait.MIXED_SUITS | Trait.HONOUR | Trait.OPEN_MELD | Trait.KONG | Trait.MINOR_SET,
        find=when(waited_on_nine_gates),
        never_with=("only_tile", "pair_wait_major", "three_closed_sets", "robbed_kong")),
    limit_hand("four_kongs", Name("Four kongs", "사깡자"), fan=6, picture="4444p",
        has=Trait.KONG | Trait.PAIR_WAIT, lacks=Trait.CHOW | Trait.PUNG, find=each(Trait.KONG)),
    limit_hand("four_blessings", Name("Four blessings", "사희임문"), fan=6, picture="1234z",
        has=Trait.WIND_SET, lacks=Trait.CHOW | Trait.MINOR_SET | Trait.DRAGON_SET | Trait.WIND_PAIR,
        find=each(Trait.WIND_SET, at_least=4), never_with=("robbed_kong",)),
    limit_hand("three_scholars", Name("Three scholars", "삼원급제"), fan=5, picture="567z",
        has=Trait.DRAGON_SET, lacks=Trait.DRAGON_PAIR, find=each(Trait.DRAGON_SET, at_least=3),
        never_with=("little_four_winds", "pure_straight")),
    limit_hand("all_honours", Name("All honours", "자일색"), fan=5, picture="136z",
        has=Trait.WIND | Trait.DRAGON, lacks=Trait.SUIT, never_with=("robbed_kong",)),
    limit_hand("all_terminals", Name("All terminals", "청노두"), fan=5, picture="1m9p1s",
        has=Trait.MAJOR_SET | Trait.MIXED_SUITS, lacks=Trait.MINOR | Trait.HONOUR,
        never_with=("robbed_kong",)),
    limit_hand("four_closed_sets", Name("Four closed sets", "사암각"), fan=5, picture="0330m",
        has=Trait.CLOSED_SET, lacks=Trait.CHOW | Trait.OPEN_SET, find=each(Trait.CLOSED_SET),
        never_with=("robbed_kong",)),
    limit_hand("all_green", Name("All green", "녹일색"), fan=5, picture="248s6z",
        has=Trait.BAMBOO | Trait.MINOR,
        lacks=Trait.MIXED_SUITS | Trait.DOTS | Trait.TERMINAL | Trait.WIND,
        find=only("23468s6z"),
        never_with=("seven_pairs", "little_three_dragons", "big_three_dragons", "three_scholars")),
    limit_hand("concealed_full_flush", Name("Concealed full flush", "문전 청일색"), picture="258p",
        has=Trait.TSUMO | Trait.SUIT,
        lacks=Trait.MIXED_SUITS | Trait.HONOUR | Trait.OPEN_MELD | Trait.OPEN_SET),
    limit_hand("plum_blossom", Name("Plum blossom on the roof", "오통개화"), picture="5p",
        has=Trait.TSUMO | Trait.KONG | Trait.DOTS | Trait.MINOR, find=won_on("5p", as_="loose_tile"),
        never_with=("moon", "pair_wait_major")),
    limit_hand("moon", Name("Moon from the sea", "일통모월"), picture="1p",
        has=Trait.DOTS | Trait.TERMINAL, find=won_on("1p", as_="last_tile"),
        never_with=("carrying_pole", "heavenly", "earthly", "pair_wait_minor")),
    limit_hand("carrying_pole", Name("Carrying pole", "이삭창깡"), picture="2s",
        has=Trait.RON | Trait.BAMBOO | Trait.CHOW, lacks=Trait.PAIR_WAIT,
        find=won_on("2s", as_="robbed_kong"), never_with=("earthly", "nine_gates")),
    limit_hand("kong_on_kong", Name("Kong on kong", "연깡개화"), picture="6666s", extra=True,
        has=Trait.TSUMO | Trait.KONG, find=each(Trait.KONG, at_least=2), never_with=("pure_straight",)),
)
# fmt: on
