"""The groups of a hand that is being tapped in."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from scoring.engine.patterns.notation import WINNING_HAND
from scoring.engine.tiles.groups import CLOSED_MELDS
from scoring.engine.tiles.hand import COPIES
from scoring.engine.tiles.notation import HONOURS, NAMES, Tile
from scoring.engine.tiles.shapes import bag_of, splits

SAME = "same"
"""A row's numbers or suit, while they must be as in the example."""
FREE = "free"
"""The form of a row that can be anything."""


class Kind(StrEnum):
    LOOSE = "tile"
    PAIR = "pair"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"


_ALIKE = {Kind.LOOSE: 1, Kind.PAIR: 2, Kind.PUNG: 3, Kind.KONG: 4}
_USUAL_FORMS = {Kind.LOOSE: "tiles", Kind.PUNG: "set"}


@dataclass(frozen=True)
class Row:
    kind: Kind
    tiles: tuple[Tile, ...]
    """In order, and all of one suit."""
    form: str
    numbers: str = SAME
    suit: str = SAME
    exposure: str = ""

    @classmethod
    def of(cls, kind: Kind, tiles: tuple[Tile, ...], exposure: str = "") -> Self:
        return cls(kind, tiles, _USUAL_FORMS.get(kind, kind.value), exposure=exposure)

    @property
    def size(self) -> int:
        return 3 if self.kind is Kind.KONG else len(self.tiles)

    @property
    def is_honour(self) -> bool:
        return self.tiles[0] in HONOURS

    @property
    def suit_letter(self) -> str:
        return NAMES[self.tiles[0]][1]

    @property
    def number(self) -> int:
        return int(NAMES[self.tiles[0]][0])


Rows = tuple[Row, ...]


def size_of(rows: Rows) -> int:
    return sum(row.size for row in rows)


def is_in_one_set(rows: Rows) -> bool:
    return all(copies <= COPIES for copies in Counter(tile for row in rows for tile in row.tiles).values())


def tiles_from(kind: Kind, tile: Tile) -> tuple[Tile, ...]:
    """The group that begins with this tile. Empty if there is none."""
    if kind is not Kind.CHOW:
        return (tile,) * _ALIKE[kind]
    chow = (tile, tile + 1, tile + 2)
    return chow if chow in CLOSED_MELDS else ()


def needs_every_tile(rows: Rows) -> bool:
    """Whether these could only be a special shape, or part of one."""
    kinds = Counter(row.kind for row in rows)
    return kinds[Kind.LOOSE] > 0 or kinds[Kind.PAIR] > 1 or len(rows) - kinds[Kind.PAIR] > 4


def with_tap(rows: Rows, kind: Kind, tile: Tile, exposure: str = "") -> Rows:
    if not (tiles := tiles_from(kind, tile)):
        raise Refusal(_("A chow begins with a number from 1 to 7."), code="not_a_meld")
    new = Row.of(kind, tiles, exposure)
    if size_of(rows) + new.size > WINNING_HAND:
        raise Refusal(_("A hand has no room for that many tiles."), code="hand_is_full")
    if not is_in_one_set((*rows, new)):
        raise Refusal(_("There are only four of each tile."), code="too_many_copies")
    for index, row in enumerate(rows):
        if row.kind is kind is Kind.LOOSE and row.suit_letter == new.suit_letter:
            return _grouped(with_row(rows, index, replace(row, tiles=tuple(sorted(row.tiles + tiles)))))
    return _grouped((*rows, new))


def with_row(rows: Rows, index: int, *new: Row) -> Rows:
    return (*rows[:index], *new, *rows[index + 1 :])


def with_tile_apart(rows: Rows, index: int, tile: Tile) -> Rows:
    """Gives one of a row's loose tiles a row of its own."""
    row, rest = rows[index], list(rows[index].tiles)
    if row.kind is not Kind.LOOSE or len(rest) == 1 or tile not in rest:
        return rows
    rest.remove(tile)
    return with_row(rows, index, replace(row, tiles=tuple(rest)), replace(row, tiles=(tile,)))


def in_groups(rows: Rows) -> Rows | None:
    """The same tiles with none left loose, if they make melds and at most one pair, or seven pairs."""
    if all(row.kind is not Kind.LOOSE for row in rows):
        return None
    melds = tuple(row for row in rows if row.size == 3 and row.kind is not Kind.LOOSE)
    tiles = sorted(tile for row in rows if row not in melds for tile in row.tiles)
    # Only tiles with a pair can be split, so one is lent to those that have none.
    lent: tuple[Tile, ...] = (
        () if len(tiles) % 3 else (min(set(HONOURS) - set(tiles), default=HONOURS.start),) * 2
    )
    last, *others = (*tiles, *lent)
    for split in splits(bag_of(others), last):
        found = sorted((g.tiles for g in split if g.tiles != lent), key=lambda group: (-len(group), group))
        return melds + tuple(Row.of(_kind_of(group), group) for group in found)
    if len(tiles) == WINNING_HAND and tiles[::2] == tiles[1::2]:
        return tuple(Row.of(Kind.PAIR, (tile, tile)) for tile in tiles[::2])
    return None


def _grouped(rows: Rows) -> Rows:
    return (size_of(rows) == WINNING_HAND and in_groups(rows)) or rows


def _kind_of(tiles: tuple[Tile, ...]) -> Kind:
    return Kind.PAIR if len(tiles) == 2 else Kind.PUNG if tiles[0] == tiles[1] else Kind.CHOW
