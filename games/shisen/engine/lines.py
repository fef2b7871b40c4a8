"""The lines of at most two bends between two cells.

A set of cells is an integer with one bit a cell, in reading order. The ring around the board is always
empty, so it needs no bits.
"""

from functools import cache

ROWS, COLUMNS = 10, 8
Cell = tuple[int, int]
"""Row, then column."""
CELLS: tuple[Cell, ...] = tuple((row, column) for row in range(ROWS) for column in range(COLUMNS))
BIT = {cell: 1 << place for place, cell in enumerate(CELLS)}


@cache
def lines_between(first: Cell, second: Cell) -> frozenset[int]:
    """For each line, the cells that must be empty. Its middle stretch runs along some row or some column."""
    (top, left), (bottom, right) = first, second
    bends: list[tuple[Cell, Cell]] = []
    if left != right:
        bends += [((row, left), (row, right)) for row in range(-1, ROWS + 1)]
    if top != bottom:
        bends += [((top, column), (bottom, column)) for column in range(-1, COLUMNS + 1)]
    ends = BIT[first] | BIT[second]
    return frozenset(
        (_stretch(first, out) | _stretch(out, back) | _stretch(back, second)) & ~ends for out, back in bends
    )


@cache
def _stretch(start: Cell, end: Cell) -> int:
    (top, left), (bottom, right) = sorted((start, end))
    rows, columns = range(top, bottom + 1), range(left, right + 1)
    return sum(BIT.get((row, column), 0) for row in rows for column in columns)
