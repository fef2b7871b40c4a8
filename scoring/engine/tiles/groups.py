"""Every group that a hand can hold, made once with its traits."""

from dataclasses import dataclass
from itertools import combinations

from ..traits import NOTHING, Trait, Traits, implied
from .notation import (
    BAMBOO,
    CHARACTERS,
    DOTS,
    DRAGONS,
    FLOWERS,
    KINDS,
    MAJORS,
    NAMES,
    NUMBER_SUITS,
    SEASONS,
    TERMINALS,
    WINDS,
    Tile,
    write,
)

_TILE_TRAITS = {
    Trait.CHARACTERS: CHARACTERS,
    Trait.DOTS: DOTS,
    Trait.BAMBOO: BAMBOO,
    Trait.TERMINAL: TERMINALS,
    Trait.MINOR: [tile for tile in KINDS if tile not in MAJORS],
    Trait.WIND: WINDS,
    Trait.DRAGON: DRAGONS,
    Trait.FLOWER: (*FLOWERS, *SEASONS),
}
_COMBINED_TRAITS = {
    Trait.MINOR_SET: Trait.MINOR | Trait.SET,
    Trait.MAJOR_SET: Trait.MAJOR | Trait.SET,
    Trait.DRAGON_SET: Trait.DRAGON | Trait.SET,
    Trait.WIND_SET: Trait.WIND | Trait.SET,
    Trait.DRAGON_PAIR: Trait.DRAGON | Trait.PAIR,
    Trait.WIND_PAIR: Trait.WIND | Trait.PAIR,
}


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    tiles: tuple[Tile, ...]
    traits: Traits
    notation: str


def group_of(tiles: tuple[Tile, ...], shape: Traits = NOTHING) -> Group:
    of_tiles = sum(trait for trait, kinds in _TILE_TRAITS.items() if any(tile in kinds for tile in tiles))
    traits = implied(shape | of_tiles)
    traits |= sum(trait for trait, parts in _COMBINED_TRAITS.items() if traits & parts == parts)
    return Group(tiles, traits, write(tiles))


def _alike(copies: int, shape: Traits) -> tuple[Group, ...]:
    return tuple(group_of((tile,) * copies, shape) for tile in KINDS)


SINGLES = tuple(group_of((tile,)) for tile in range(len(NAMES)))
PAIRS = _alike(2, Trait.PAIR)
CLOSED_PUNGS = _alike(3, Trait.PUNG | Trait.CLOSED_SET)
RON_PUNGS = _alike(3, Trait.PUNG | Trait.OPEN_SET)
CLOSED_CHOWS = tuple(
    group_of((tile, tile + 1, tile + 2), Trait.CHOW) for suit in NUMBER_SUITS for tile in suit[:-2]
)
CLOSED_MELDS = {
    meld.tiles: meld for meld in (*CLOSED_CHOWS, *CLOSED_PUNGS, *_alike(4, Trait.KONG | Trait.CLOSED_SET))
}
OPEN_MELDS = {
    meld.tiles: meld
    for meld in (
        *(group_of(chow.tiles, Trait.CHOW | Trait.OPEN_MELD) for chow in CLOSED_CHOWS),
        *_alike(3, Trait.PUNG | Trait.OPEN_SET | Trait.OPEN_MELD),
        *_alike(4, Trait.KONG | Trait.OPEN_SET | Trait.OPEN_MELD),
    )
}
KNITS = tuple(
    group_of(tiles, Trait.KNIT)
    for number in zip(*NUMBER_SUITS, strict=True)
    for size in (3, 2)
    for tiles in combinations(number, size)
)
CONCEALED_GROUPS = (*CLOSED_PUNGS, *CLOSED_CHOWS, *KNITS, *PAIRS, *SINGLES[: len(KINDS)])
"""The groups into which tiles that were not declared can be divided."""
EVERY_GROUP = tuple(
    dict.fromkeys((*CONCEALED_GROUPS, *CLOSED_MELDS.values(), *OPEN_MELDS.values(), *RON_PUNGS))
)
