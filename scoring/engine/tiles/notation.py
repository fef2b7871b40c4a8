"""Tiles, and how they are written: digits, then m characters, p dots, s bamboo or z honours.

Results also write f for flowers and t for seasons.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from ..errors import IllegalDealError

Tile = int
"""A position in `NAMES`, so that a suit's tiles are consecutive."""

_SIZES = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 4, "t": 4}
NAMES = tuple(f"{number}{suit}" for suit, size in _SIZES.items() for number in range(1, size + 1))
TILES: dict[str, Tile] = {name: tile for tile, name in enumerate(NAMES)}

CHARACTERS, DOTS, BAMBOO, HONOURS, FLOWERS, SEASONS = (
    range(TILES[f"1{suit}"], TILES[f"{size}{suit}"] + 1) for suit, size in _SIZES.items()
)
NUMBER_SUITS = (CHARACTERS, DOTS, BAMBOO)
WINDS, DRAGONS = HONOURS[:4], HONOURS[4:]
KINDS = range(FLOWERS.start)
"""The tiles of which there are four."""
TERMINALS = tuple(tile for suit in NUMBER_SUITS for tile in (suit[0], suit[-1]))
MAJORS = (*TERMINALS, *HONOURS)

_RUN = re.compile(r"([0-9]+)([mpsz])")
_NOTATION = re.compile(r"(?:[0-9]+[mpsz]| )*")


def parse(text: str, path: str = "") -> tuple[Tile, ...]:
    """Returns the tiles sorted, whatever order they were written in."""
    if not _NOTATION.fullmatch(text):
        raise IllegalDealError("tile_notation", path, text=text)
    try:
        return tuple(sorted([TILES[digit + suit] for digits, suit in _RUN.findall(text) for digit in digits]))
    except KeyError as missing:
        raise IllegalDealError("no_such_tile", path, text=missing.args[0]) from None


def write(tiles: Iterable[Tile]) -> str:
    by_suit = groupby((NAMES[tile] for tile in tiles), key=lambda name: name[1])
    return "".join("".join(name[0] for name in names) + suit for suit, names in by_suit)
