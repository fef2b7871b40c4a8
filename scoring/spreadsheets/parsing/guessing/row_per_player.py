"""Guesses layouts that have a row for each player of each match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from ..balance import fit
from ..cells import NOTHING, number
from ..data_table import SAMPLE_ROWS, Column, DataTable
from ..grouping import LARGEST_USUAL_MATCH, Days, group_rows
from ..headings import Word, is_heading
from ..layout import Layout
from .guess import MOST_SINGLE_CANDIDATES, SCORE_WORDS, Guess, numbers_in


def row_per_player(
    table: DataTable, texts: list[Column], numeric: list[Column], dates: Sequence[Column], days: Days
) -> Iterator[Guess]:
    named = [column for column in texts if column.word is Word.NAME]
    varied = sorted(texts, key=lambda column: -len(column.values))[:MOST_SINGLE_CANDIDATES]
    likely = sorted(numeric, key=lambda column: (column.word not in SCORE_WORDS, not column.has_losses))
    for name, score in product(named[:1] or varied, likely[:MOST_SINGLE_CANDIDATES]):
        base = Layout(dates=dates, names=[name], scores=[score])
        guesses = [_grouped(table, replace(base, keys=keys), days) for keys in _key_sets(table, base)]
        yield max(guesses, key=lambda guess: (guess.fit, _usual_sizes(guess)))


def _usual_sizes(guess: Guess) -> float:
    return sum(3 <= len(scores) <= LARGEST_USUAL_MATCH for scores in guess.matches) / (
        len(guess.matches) or 1
    )


def _key_sets(table: DataTable, layout: Layout) -> list[list[Column]]:
    free = [c for c in table.columns if c.values and c not in (*layout.dates, *layout.names, *layout.scores)]
    first_rows = min(len(table.rows), SAMPLE_ROWS)
    shared = [c for c in free if len(set(c.values)) * 2 <= first_rows and not c.holds_winds]
    titled = [column for column in shared if column.word is Word.MATCH]
    winds = [column for column in free if column.holds_winds]
    singles = [[column] for column in (*titled, *shared)[:MOST_SINGLE_CANDIDATES]]
    sets = [titled, *singles, winds[:1]] if titled else [winds[:1], *singles]
    return [*filter(None, sets), []]


def _grouped(table: DataTable, layout: Layout, days: Days) -> Guess:
    name, score = layout.names[0].position, layout.scores[0].position
    rows = [row for row in table.rows[: SAMPLE_ROWS * 10] if row.cells[name] not in NOTHING]
    rows = [row for row in rows if not is_heading(row.cells[name]) or number(row.cells[score])]
    groups = group_rows(rows, layout, days)
    matches = [numbers_in([row.cells[score] for row in group]) for group in groups]
    # Two matches that are run together also add up, but they repeat a name or have too many players.
    sound = sum(
        len({row.cells[name] for row in group}) == len(group) <= LARGEST_USUAL_MATCH for group in groups
    )
    return Guess(layout, matches, min(fit(matches), sound / (len(groups) or 1)))
