"""Items that losers earn too."""

from functools import partial

from ..items import Item, Kind, Name
from ..traits import Trait, Traits
from .entries import entry

of_flowers = partial(entry, kind=Kind.FLOWER, has=Trait.FLOWER)
of_pair = partial(entry, kind=Kind.PAIR, points=2)
of_honours = partial(entry, kind=Kind.SET, fan=1)


def of_set(key: str, name: Name, points: int, picture: str, traits: Traits) -> Item:
    """The key spells the pattern: `open_pung_minor` is earned by each "open pung minor"."""
    pattern = {"groups": [key.replace("_", " ")]}
    return entry(key, name, pattern, kind=Kind.SET, points=points, max_count=4, picture=picture, has=traits)


# fmt: off
POINTS_FOR_ANY_HAND = (
    of_flowers("flower", Name("Flower or season", "화패"),
        {"flowers": ["1f", "2f", "3f", "4f", "1t", "2t", "3t", "4t"]}, points=4, max_count=8, picture="1f"),
    of_set("open_pung_minor", Name("Open pung, minor", "중장패 명각"), 2, "555p",
        Trait.OPEN_SET | Trait.PUNG | Trait.MINOR_SET),
    of_set("open_pung_major", Name("Open pung, major", "요구패 명각"), 4, "999p",
        Trait.OPEN_SET | Trait.PUNG | Trait.MAJOR_SET),
    of_set("closed_pung_minor", Name("Closed pung, minor", "중장패 암각"), 4, "555p",
        Trait.CLOSED_SET | Trait.PUNG | Trait.MINOR_SET),
    of_set("closed_pung_major", Name("Closed pung, major", "요구패 암각"), 8, "999p",
        Trait.CLOSED_SET | Trait.PUNG | Trait.MAJOR_SET),
    of_set("open_kong_minor", Name("Open kong, minor", "중장패 명깡"), 8, "5555p",
        Trait.OPEN_SET | Trait.KONG | Trait.MINOR_SET | Trait.OPEN_MELD),
    of_set("open_kong_major", Name("Open kong, major", "요구패 명깡"), 16, "9999p",
        Trait.OPEN_SET | Trait.KONG | Trait.MAJOR_SET | Trait.OPEN_MELD),
    of_set("closed_kong_minor", Name("Closed kong, minor", "중장패 암깡"), 16, "5555p",
        Trait.CLOSED_SET | Trait.KONG | Trait.MINOR_SET),
    of_set("closed_kong_major", Name("Closed kong, major", "요구패 암깡"), 32, "9999p",
        Trait.CLOSED_SET | Trait.KONG | Trait.MAJOR_SET),
    of_pair("dragon_pair", Name("Dragon pair", "삼원패 머리"), {"groups": ["pair dragon"]},
        max_count=3, picture="77z", has=Trait.DRAGON_PAIR),
    of_pair("seat_wind_pair", Name("Seat wind pair", "자풍 머리"), {"groups": ["pair seat_wind"]},
        picture="22z", has=Trait.WIND_PAIR, never_with=("seat_wind_set",)),
    of_pair("round_wind_pair", Name("Round wind pair", "장풍 머리"), {"groups": ["pair round_wind"]},
        picture="11z", has=Trait.WIND_PAIR, never_with=("round_wind_set",)),
)

FAN_FOR_ANY_HAND = (
    of_honours("dragon_set", Name("Dragon set", "삼원패"), {"groups": ["set dragon"]},
        max_count=3, picture="777z", has=Trait.DRAGON_SET),
    of_honours("seat_wind_set", Name("Seat wind set", "자풍"), {"groups": ["set seat_wind"]},
        picture="222z", has=Trait.WIND_SET),
    of_honours("round_wind_set", Name("Round wind set", "장풍"), {"groups": ["set round_wind"]},
        picture="111z", has=Trait.WIND_SET),
    of_flowers("own_flower", Name("Own flower or season", "자기 화패"),
        {"flowers": ["own_flower", "own_season"]}, fan=1, max_count=2, picture="2f"),
    of_flowers("own_flower_pair", Name("Own flower and season", "자기 화패 한 쌍"),
        {"flowers": ["own_flower own_season"]}, picture="2f2t"),
    of_flowers("bouquet", Name("Bouquet", "화패 한 벌"), {"flowers": ["1234f", "1234t"]},
        fan=1, max_count=2, picture="1234f"),
    entry("little_three_dragons", Name("Little three dragons", "소삼원"),
        {"groups": ["2 set dragon", "pair dragon"]}, fan=1, picture="567z",
        has=Trait.DRAGON_SET | Trait.DRAGON_PAIR | Trait.TWO_SETS, never_with=("little_four_winds",)),
    entry("big_three_dragons", Name("Big three dragons", "대삼원"),
        {"groups": ["3 set dragon"]}, fan=2, picture="567z",
        has=Trait.DRAGON_SET | Trait.THREE_SETS, lacks=Trait.DRAGON_PAIR, never_with=("little_four_winds",)),
    entry("little_four_winds", Name("Little four winds", "소사희"),
        {"groups": ["3 set wind", "pair wind"]}, fan=1, picture="1234z",
        has=Trait.WIND_SET | Trait.WIND_PAIR | Trait.THREE_SETS),
    entry("big_four_winds", Name("Big four winds", "대사희"),
        {"groups": ["4 set wind"]}, fan=2, picture="1234z",
        has=Trait.WIND_SET, lacks=Trait.CHOW | Trait.MINOR_SET | Trait.DRAGON_SET | Trait.WIND_PAIR),
    entry("three_closed_sets", Name("Three closed sets", "삼암각"),
        {"groups": ["3 closed set"]}, fan=1, picture="333m",
        has=Trait.CLOSED_SET | Trait.THREE_SETS),
)
# fmt: on
