"""A guess is one possible layout, with a measure of how well its matches add up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ..cells import number
from ..data_table import Column
from ..headings import Word
from ..layout import Layout

# These bound the search, so that a file of a thousand columns is answered quickly.
MOST_CANDIDATES = 40
MOST_SINGLE_CANDIDATES = 6
SCORE_WORDS = (Word.NET, Word.SCORE, Word.SUMMARY)


@dataclass(frozen=True)
class Guess:
    layout: Layout
    matches: list[list[Decimal]]
    """The sample's scores, read this way."""
    fit: float
    notes: list[str] = field(default_factory=list)


def numbers_in(cells: Sequence[str]) -> list[Decimal]:
    return [score for cell in cells if (score := number(cell)) is not None]


def sharing_values(columns: Sequence[Column]) -> list[Column]:
    values = {column: set(column.values) for column in columns}
    return [a for a in columns if any(a is not b and values[a] & values[b] for b in columns)]
