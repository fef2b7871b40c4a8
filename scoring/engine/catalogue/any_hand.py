"""Items that losers earn too."""

from functools import partial

from ..items import Item, Kind, Name
from ..traits import Trait, Traits
from .detectors import bouquets, each, flowers, of_round_wind, of_seat_wind, own_flowers, sets_and_pair, when

flower = partial(Item, kind=Kind.FLOWER, has=Trait.FLOWER)
yaku = partial(Item, kind=Kind.YAKU)


def set_of(key: str, name: Name, points: int, picture: str, traits: Traits) -> Item:
    return Item(key, name, Kind.SET, points, max_count=4, picture=picture, has=traits, find=each(traits))


# fmt: off
POINTS_FOR_ANY_HAND = (
    flower("flower", Name("Flower or season", "화패"), points=4, max_count=8, picture="1f", find=flowers),
    set_of("open_pung_minor", Name("Open pung, minor", "중장패 명각"), 2, "555p",
        Trait.OPEN_SET | Trait.PUNG | Trait.MINOR_SET),
    set_of("open_pung_major", Name("Open pung, major", "요구패 명각"), 4, "999p",
        Trait.OPEN_SET | Trait.PUNG | Trait.MAJOR_SET),
    set_of("closed_pung_minor", Name("Closed pung, minor", "중장패 암각"), 4, "555p",
        Trait.CLOSED_SET | Trait.PUNG | Trait.MINOR_SET),
    set_of("closed_pung_major", Name("Closed pung, major", "요구패 암각"), 8, "999p",
        Trait.CLOSED_SET | Trait.PUNG | Trait.MAJOR_SET),
    set_of("open_kong_minor", Name("Open kong, minor", "중장패 명깡"), 8, "5555p",
        Trait.OPEN_SET | Trait.KONG | Trait.MINOR_SET | Trait.OPEN_MELD),
    set_of("open_kong_major", Name("Open kong, major", "요구패 명깡"), 16, "9999p",
        Trait.OPEN_SET | Trait.KONG | Trait.MAJOR_SET | Trait.OPEN_MELD),
    set_of("closed_kong_minor", Name("Closed kong, minor", "중장패 암깡"), 16, "5555p",
        Trait.CLOSED_SET | Trait.KONG | Trait.MINOR_SET),
    set_of("closed_kong_major", Name("Closed kong, major", "요구패 암깡"), 32, "9999p",
        Trait.CLOSED_SET | Trait.KONG | Trait.MAJOR_SET),
    Item("dragon_pair", Name("Dragon pair", "삼원패 머리"), Kind.PAIR, points=2, max_count=3, picture="77z",
        has=Trait.DRAGON_PAIR, find=each(Trait.DRAGON_PAIR)),
    Item("seat_wind_pair", Name("Seat wind pair", "자풍 머리"), Kind.PAIR, points=2, picture="22z",
        has=Trait.WIND_PAIR, find=of_seat_wind(Trait.PAIR), never_with=("seat_wind_set",)),
    Item("round_wind_pair", Name("Round wind pair", "장풍 머리"), Kind.PAIR, points=2, picture="11z",
        has=Trait.WIND_PAIR, find=of_round_wind(Trait.PAIR), never_with=("round_wind_set",)),
)

FAN_FOR_ANY_HAND = (
    Item("dragon_set", Name("Dragon set", "삼원패"), Kind.SET, fan=1, max_count=3, picture="777z",
        has=Trait.DRAGON_SET, find=each(Trait.DRAGON_SET)),
    Item("seat_wind_set", Name("Seat wind set", "자풍"), Kind.SET, fan=1, picture="222z",
        has=Trait.WIND_SET, find=of_seat_wind(Trait.SET)),
    Item("round_wind_set", Name("Round wind set", "장풍"), Kind.SET, fan=1, picture="111z",
        has=Trait.WIND_SET, find=of_round_wind(Trait.SET)),
    flower("own_flower", Name("Own flower or season", "자기 화패"), fan=1, max_count=2, picture="2f",
        find=own_flowers),
    flower("own_flower_pair", Name("Own flower and season", "자기 화패 한 쌍"), picture="2f2t",
        find=when(lambda reading: len(own_flowers(reading)) == 2, own_flowers)),
    flower("bouquet", Name("Bouquet", "화패 한 벌"), fan=1, max_count=2, picture="1234f", find=bouquets),
    yaku("little_three_dragons", Name("Little three dragons", "소삼원"), fan=1, picture="567z",
        has=Trait.DRAGON_SET | Trait.DRAGON_PAIR, find=sets_and_pair(2, of=Trait.DRAGON),
        never_with=("little_four_winds",)),
    yaku("big_three_dragons", Name("Big three dragons", "대삼원"), fan=2, picture="567z",
        has=Trait.DRAGON_SET, lacks=Trait.DRAGON_PAIR, find=each(Trait.DRAGON_SET, at_least=3),
        never_with=("little_four_winds",)),
    yaku("little_four_winds", Name("Little four winds", "소사희"), fan=1, picture="1234z",
        has=Trait.WIND_SET | Trait.WIND_PAIR, find=sets_and_pair(3, of=Trait.WIND)),
    yaku("big_four_winds", Name("Big four winds", "대사희"), fan=2, picture="1234z",
        has=Trait.WIND_SET, lacks=Trait.CHOW | Trait.MINOR_SET | Trait.DRAGON_SET | Trait.WIND_PAIR,
        find=each(Trait.WIND_SET, at_least=4)),
    yaku("three_closed_sets", Name("Three closed sets", "삼암각"), fan=1, picture="333m",
        has=Trait.CLOSED_SET, find=each(Trait.CLOSED_SET, at_least=3)),
)
# fmt: on
