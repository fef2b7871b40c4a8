"""Staff's choices, and the pattern that they spell."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Self

from scoring.engine.patterns.notation import NAMED_TILES, OWN_WINDS, SUIT_LETTERS, WINNING_HAND
from scoring.engine.tiles.notation import NAMES, Tile, write

from . import options
from .options import LINKED, is_exact, row_options
from .rows import FREE, SAME, Kind, Row, Rows, needs_every_tile, size_of

HONOUR_NAMES = {name: {NAMES[tile] for tile in NAMED_TILES[name]} for name in ("honour", "wind", "dragon")}
NAMED = {*NAMED_TILES, *OWN_WINDS}


@dataclass(frozen=True)
class TileSet:
    """Some numbers in some suits, and some honours. A suit with no numbers stands for all nine."""

    numbers: str = ""
    suits: str = "*"
    honours: frozenset[str] = frozenset()

    @classmethod
    def used_by(cls, rows: Rows) -> Self:
        """The numbers of these rows in any suit, and their honours."""
        names = {NAMES[tile] for row in rows for tile in row.tiles}
        honours = frozenset(name for name in names if name[1] == "z")
        return cls("".join(sorted({name[0] for name in names - honours})), honours=honours)

    @property
    def text(self) -> str:
        words = []
        if self.numbers or self.suits != "*":
            digits = "*" if len(self.numbers) in (0, len(options.NUMBERS)) else self.numbers
            words = [digits + suit for suit in self.suits]
        left = set(self.honours)
        for name, tiles in HONOUR_NAMES.items():
            if tiles <= left:
                words.append(name)
                left -= tiles
        if digits := "".join(sorted(name[0] for name in left.difference(OWN_WINDS))):
            words.append(f"{digits}z")
        return " ".join([*words, *(wind for wind in OWN_WINDS if wind in left)])


@dataclass(frozen=True)
class Choices:
    rows: Rows = ()
    only: TileSet = field(default_factory=TileSet)
    every_group: TileSet = field(default_factory=TileSet)
    won_on: TileSet = field(default_factory=TileSet)
    some: tuple[TileSet, ...] = ()
    without: tuple[str, ...] = ()
    won_in: str = ""
    when: tuple[str, ...] = ()
    flowers: tuple[str, ...] = ()

    @property
    def is_shape(self) -> bool:
        return needs_every_tile(self.rows) and size_of(self.rows) == WINNING_HAND

    @property
    def is_unfinished(self) -> bool:
        return needs_every_tile(self.rows) and not self.is_shape

    def on_every_row(self, name: str, value: str) -> Self:
        """Sets the field in each row that offers the value. Honours keep their own choice of tiles."""

        def changed(row: Row) -> Row:
            return replace(row, **{name: value}) if value in self.offered(row, name) else row  # type: ignore[arg-type]

        return replace(self, rows=tuple(map(changed, self.rows)))

    def offered(self, row: Row, name: str) -> options.Options:
        return row_options(row, is_shape=self.is_shape).get(name, {})

    def with_tiles_only(self) -> Self:
        """No group matters, but the hand must keep to the example's tiles."""
        return replace(self.on_every_row("form", FREE), only=TileSet.used_by(self.rows))

    def to_document(self) -> dict[str, Any]:
        """The pattern, which is empty until there is something to ask of a hand."""
        if self.is_unfinished:
            return {}
        document: dict[str, Any] = {
            "shape" if self.is_shape else "groups": list(self._parts()),
            "only": self.only.text,
            "some": [tiles.text for tiles in self.some],
            "won_on": self.won_on.text,
            "when": [fact for fact in self.when if not self.is_shape or fact in options.FACTS_OF_SHAPES],
        }
        if not self.is_shape:
            document |= {
                "every_group": self.every_group.text,
                "without": list(self.without),
                "won_in": self.won_in,
                "flowers": self.flowers and [" ".join(self.flowers)],
            }
        return {key: value for key, value in document.items() if value}

    def _parts(self) -> Iterator[str]:
        """Rows that ask for the same are written once, with their count."""
        exact = [row for row in self.rows if is_exact(row) and row.suit != "*"]
        others = [row for row in self.rows if row not in exact and (self.is_shape or row.form != FREE)]
        speller = _Speller([*exact, *others])
        if exact:
            yield " ".join(["tiles", *map(speller.word, exact)])
        alike: dict[str, list[Tile]] = defaultdict(list)
        for row in others:
            alike[speller.part(row)] += row.tiles if row.kind is Kind.LOOSE else row.tiles[:1]
        for part, tiles in alike.items():
            differ = part.startswith(("pair", "single")) and len(set(tiles)) == len(tiles)
            yield part if len(tiles) == 1 else f"{len(tiles)} {'different ' * differ}{part}"


class _Speller:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = [row for row in rows if row.form != FREE]
        linked = dict.fromkeys(row.suit_letter for row in self.rows if row.suit == LINKED)
        self.letters = dict(zip(linked, SUIT_LETTERS, strict=False))

    def part(self, row: Row) -> str:
        if row.form == FREE:
            return {Kind.LOOSE: "single", Kind.PAIR: "pair"}.get(row.kind, "meld")
        form = "single" if row.kind is Kind.LOOSE else row.form
        return " ".join(filter(None, [row.exposure, form, "" if row.numbers == "any" else self.word(row)]))

    def word(self, row: Row) -> str:
        if row.numbers in NAMED:
            return row.numbers
        suit = (
            self.letters[row.suit_letter] if row.suit == LINKED else row.suit.replace(SAME, row.suit_letter)
        )
        if row.numbers == SAME:
            return write(row.tiles if row.kind in (Kind.LOOSE, Kind.CHOW) else row.tiles[:1])[:-1] + suit
        if not row.numbers.isalpha():
            return row.numbers + suit
        step = row.number - min(other.number for other in self.rows if other.numbers == row.numbers)
        return row.numbers + (f"+{step}" if step else "") + suit
