"""Which tile lies where, which pairs are open, and the reshuffle at a dead end."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from games.shuffle import Generator

from .lines import BIT, CELLS, COLUMNS, ROWS, Cell, lines_between

KINDS = (*(f"{number}{suit}" for suit in "ps" for number in range(1, 10)), "6z", "7z")
TILES = KINDS * 4
Pair = tuple[Cell, Cell]


@dataclass(frozen=True, slots=True)
class Board:
    tiles: Mapping[Cell, str]
    """The occupied cells, in reading order."""
    occupied: int

    @classmethod
    def of(cls, tiles: Iterable[str], cells: Iterable[Cell] = CELLS) -> Self:
        laid = dict(zip(cells, tiles, strict=True))
        return cls(laid, sum(map(BIT.__getitem__, laid)))

    @classmethod
    def dealt(cls, seed: int) -> Self:
        return cls.of(Generator(seed).shuffled(TILES)).playable(seed)

    def rows(self) -> list[list[str | None]]:
        return [[self.tiles.get((row, column)) for column in range(COLUMNS)] for row in range(ROWS)]

    def joins(self, first: Cell, second: Cell) -> bool:
        return not all(map(self.occupied.__and__, lines_between(first, second)))

    def open_pairs(self) -> Iterator[Pair]:
        """In the reading order of each pair's second tile, then of its first."""
        seen: dict[str, list[Cell]] = {}
        for cell, kind in self.tiles.items():
            twins = seen.setdefault(kind, [])
            for twin in twins:
                if self.joins(twin, cell):
                    yield twin, cell
            twins.append(cell)

    def without(self, first: Cell, second: Cell) -> Self:
        tiles = dict(self.tiles)
        del tiles[first], tiles[second]
        return type(self)(tiles, self.occupied ^ BIT[first] ^ BIT[second])

    def playable(self, seed: int) -> Self:
        """This board or, at a dead end, its reshuffle, which follows from the seed and the position alone."""
        if not self._is_dead_end():
            return self
        position = "".join(self.tiles.get(cell, "--") for cell in CELLS)
        generator = Generator.from_text(f"{seed}:{position}")
        board = self
        while board._is_dead_end():
            board = self.of(generator.shuffled(board.tiles.values()), board.tiles)
        return board

    def _is_dead_end(self) -> bool:
        return bool(self.tiles) and not any(self.open_pairs())
