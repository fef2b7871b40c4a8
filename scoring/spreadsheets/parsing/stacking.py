"""Rearranges a file that has each match's names in one row and its scores in the row below."""

from itertools import pairwise

from .cells import NOTHING, number
from .dates import looks_like_date
from .grids import Grid
from .guessing.guess import MOST_CANDIDATES
from .headings import is_heading, is_summary

FEWEST_NAMES = 3
ROWS_SAMPLED = 1_000


def names_beside_scores(grid: Grid) -> Grid | None:
    """Puts a name before each score, and keeps the row numbers. Returns None for any other layout."""
    if len(_rows_of_names(grid[:ROWS_SAMPLED])) < 2:
        return None
    blocks = _rows_of_names(grid)
    positions = sorted(set().union(*blocks.values()))
    if len(positions) > MOST_CANDIDATES:
        return None
    beside: Grid = []
    names: list[str] = []
    for index, row in enumerate(grid):
        labels = row[: positions[0]]
        cells = [row[position] if position < len(row) else "" for position in positions]
        if index in blocks:
            names = cells
        if index in blocks or not names or sum(map(bool, row)) < 2:
            beside.append((next(filter(looks_like_date, row), ""),))
        else:
            is_sum = any(map(is_summary, labels))
            seats = [("" if is_sum else name, score) for name, score in zip(names, cells, strict=True)]
            beside.append((*labels, *(cell for seat in seats if seat[1] for cell in seat)))
    return beside


def _rows_of_names(grid: Grid) -> dict[int, list[int]]:
    """Returns each row in which names stand above numbers, with the positions of those names."""
    filled = [index for index, row in enumerate(grid) if sum(map(bool, row)) > 1]
    found = {index: _seats(grid[index], grid[below]) for index, below in pairwise(filled)}
    return {index: seats for index, seats in found.items() if len(seats) >= FEWEST_NAMES}


def _seats(row: tuple[str, ...], below: tuple[str, ...]) -> list[int]:
    return [
        position
        for position, (name, score) in enumerate(zip(row, below, strict=False))
        if name not in NOTHING and number(score) is not None
        if number(name) is None and not looks_like_date(name) and not is_heading(name)
    ]
