"""Splits cells that hold both a name and its score, as in `가람 +640` or `Ann (-16)`."""

import re

from .grids import Grid

# Brackets go round the score here, and do not make it negative.
_NAME_AND_SCORE = re.compile(
    r"(?P<name>[^\W\d_].{0,60}?)(?: ?[:(] ?| |(?=[-+−]))(?P<score>[-+−±]?\d[\d.,]{0,20})[점点]?\)?"
)
ROWS_SAMPLED = 50


def joined_cells(grid: Grid) -> dict[int, str]:
    """Returns an example from each column in which most cells hold both a name and a score."""
    examples = {}
    sample = grid[:ROWS_SAMPLED]
    for index in range(max(map(len, sample), default=0)):
        cells = [row[index] for row in sample if index < len(row) and row[index]]
        joined = list(filter(_NAME_AND_SCORE.fullmatch, cells))
        if joined and 2 * len(joined) >= len(cells):
            examples[index] = joined[-1]
    return examples


def split_columns(grid: Grid, indexes: set[int]) -> Grid:
    """Returns the grid with each of those columns split into a name and a score."""
    return [
        tuple(
            part for index, cell in enumerate(row) for part in (_split(cell) if index in indexes else [cell])
        )
        for row in grid
    ]


def _split(cell: str) -> tuple[str, str]:
    found = _NAME_AND_SCORE.fullmatch(cell)
    return (found["name"], found["score"]) if found else (cell, "")
