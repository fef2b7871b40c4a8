"""Finds the headings and the rows of results in a grid, and leaves out its title and totals."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from .cells import NOTHING, marks_absence, number
from .dates import date_in_heading, looks_like_date
from .grids import Grid
from .headings import Word, are_name_halves, is_heading, is_summary, is_wind, is_winner, meaning
from .options import Unreadable

HEADER_WITHIN_ROWS = 30
SAMPLE_ROWS = 200
FIRST_EAST_ASIAN_LETTER = "\u3040"


class DataRow(NamedTuple):
    number: int
    """The row's number as a spreadsheet program shows it, from 1."""
    cells: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Column:
    position: int
    title: str
    word: Word | None
    values: tuple[str, ...]
    """The first cells that hold anything."""

    @property
    def letter(self) -> str:
        return get_column_letter(self.position + 1)

    @cached_property
    def holds_dates(self) -> bool:
        return sum(map(looks_like_date, self.values)) * 2 >= len(self.values) > 0

    @cached_property
    def holds_numbers(self) -> bool:
        values = [value for value in self.values if not marks_absence(value)]
        numbers = sum(number(value) is not None for value in values)
        return numbers * 2 >= len(values) > 0 and not self.holds_dates

    @cached_property
    def holds_winds(self) -> bool:
        return bool(self.values) and all(map(is_wind, self.values))

    @property
    def holds_text(self) -> bool:
        return bool(self.values) and not (self.holds_numbers or self.holds_dates or self.holds_winds)

    @cached_property
    def has_losses(self) -> bool:
        return any((number(value) or 0) < 0 for value in self.values)


@dataclass(frozen=True)
class DataTable:
    columns: list[Column]
    rows: list[DataRow]
    sample: list[DataRow]
    """The rows that the layout is guessed from: the first ones, and those where a column is first used."""
    left_out: list[int]
    """The numbers of the rows that hold figures but no match."""
    notes: list[str]


def read_table(grid: Grid) -> DataTable:
    rows = [DataRow(position, cells) for position, cells in enumerate(grid, 1) if any(cells)]
    header = _header(rows[:SAMPLE_ROWS])
    above, below, body = _around(header, rows)
    width = max((len(row.cells) for row in rows), default=0)
    _refuse_spilt_rows(header, body)
    body = [row if len(row.cells) == width else DataRow(row.number, _padded(row, width)) for row in body]
    body, summaries = _without_summaries(body)
    if not any(map(_figures, body)):
        raise Unreadable(_("The file holds no results."))

    headings = [_padded(row, width) for row in (*below, header, *above[-1:]) if row]
    titles = _padded(header, width) if header else ("",) * width
    notes = []
    body = _with_whole_names(body, titles)
    if dated := _dated_by_headings(rows, body):
        body, titles, headings = dated, (*titles, ""), [(*cells, "") for cells in headings]
        notes.append(_("A date on a row of its own is read as the date of the matches below it."))
    columns, sample = [], set(body[:SAMPLE_ROWS])
    for position, title in enumerate(titles):
        used = list(islice((row for row in body if row.cells[position] not in NOTHING), SAMPLE_ROWS))
        words = (meaning(cells[position]) for cells in headings if sum(map(bool, cells)) > 1)
        values = tuple(row.cells[position] for row in used)
        word = None if is_winner(title) and _is_a_seat(position, used) else next(filter(None, words), None)
        columns.append(Column(position, title, word, values))
        sample.update(used[:2])
    figures_above = [row.number for row in above if len(_figures(row)) > 2]
    return DataTable(columns, body, sorted(sample), figures_above + summaries, notes)


def _is_a_seat(position: int, rows: Sequence[DataRow]) -> bool:
    """Whether a "Winner" column holds one of the seats, and does not just repeat a name from its row."""
    names = [(row.cells[position], row.cells) for row in rows]
    elsewhere = {cell for _name, cells in names for cell in cells[position + 1 :]}
    return any(name in elsewhere for name, _cells in names) and all(
        number(name) is None and cells.count(name) == 1 for name, cells in names
    )


def _with_whole_names(rows: list[DataRow], titles: Sequence[str]) -> list[DataRow]:
    """Joins given and family names. Either half alone would make one player of two."""
    pairs = [
        (given, family)
        for left, right in pairwise(range(len(titles)))
        for given, family in ((left, right), (right, left))
        if are_name_halves(titles[given], titles[family])
    ]

    def joined(row: DataRow) -> DataRow:
        cells = list(row.cells)
        for given, family in pairs:
            is_east_asian = cells[family][:1] >= FIRST_EAST_ASIAN_LETTER
            whole = cells[family] + cells[given] if is_east_asian else f"{cells[given]} {cells[family]}"
            cells[given], cells[family] = whole.strip(), ""
        return DataRow(row.number, tuple(cells))

    return list(map(joined, rows)) if pairs else rows


def _dated_by_headings(rows: list[DataRow], body: list[DataRow]) -> list[DataRow] | None:
    """Adds a column of dates to the body, if the dates stand on rows of their own between the matches."""
    days = {}
    for row in rows:
        if len(row.cells) - row.cells.count("") == 1 and (day := date_in_heading("".join(row.cells))):
            days[row.number] = day
    results = [row for row in body if row.number not in days] if days else []
    numbers, written = list(days), ["", *days.values()]
    # One date over all the matches may be the day that the file was printed.
    if not results or bisect(numbers, results[0].number) == bisect(numbers, results[-1].number):
        return None
    if any(looks_like_date(cell) for row in results[:SAMPLE_ROWS] for cell in row.cells):
        return None
    return [DataRow(row.number, (*row.cells, written[bisect(numbers, row.number)])) for row in results]


def _padded(row: DataRow, width: int) -> tuple[str, ...]:
    return row.cells + ("",) * (width - len(row.cells))


def _is_figure(cell: str) -> bool:
    return bool(cell) and (number(cell) is not None or looks_like_date(cell))


def _figures(row: DataRow) -> list[str]:
    return list(filter(_is_figure, row.cells))


def _texts(row: DataRow) -> set[str]:
    return set(row.cells).difference(NOTHING, _figures(row))


def _header(rows: Sequence[DataRow]) -> DataRow | None:
    """The widest early row that has words where other rows have figures."""
    filled = sorted(sum(map(bool, row.cells)) for row in rows)
    figure_positions = {
        position for row in rows for position, cell in enumerate(row.cells) if _is_figure(cell)
    }
    candidates = []
    for row in rows[:HEADER_WITHIN_ROWS]:
        texts, figures = _texts(row), set(_figures(row))
        headings = [text for text in texts if is_heading(text) and not is_wind(text) and not is_summary(text)]
        are_seat_numbers = len(figures) > 2 and figures == {str(nth + 1) for nth in range(len(figures))}
        if figures and len(headings) < 2 and not (are_seat_numbers and all(map(is_heading, texts))):
            continue
        above_figures = any(
            cell in texts for position, cell in enumerate(row.cells) if position in figure_positions
        )
        if above_figures and sum(map(bool, row.cells)) >= max(2, filled[len(filled) // 2] / 2):
            candidates.append(row)
    return max(candidates, key=lambda row: len(_texts(row)), default=None)


def _around(
    header: DataRow | None, rows: list[DataRow]
) -> tuple[list[DataRow], list[DataRow], list[DataRow]]:
    """The rows above the header, any second row of headings, and the body."""
    if header is None:
        first = next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows))
        return [], [], rows[first:]
    at = rows.index(header)
    below = [row for row in rows[at + 1 : at + 2] if not _figures(row) and sum(map(bool, row.cells)) > 1]
    repeats = {row.cells for row in (header, *below)}
    return rows[:at], below, [row for row in rows[at + 1 :] if row.cells not in repeats]


def _refuse_spilt_rows(header: DataRow | None, body: list[DataRow]) -> None:
    """An unquoted 2,640 is two cells, and would be read as a score of 2."""
    for row in body if header else ():
        if header and any(cell.isdecimal() and len(cell) == 3 for cell in row.cells[len(header.cells) :]):
            message = _("Row %(row)d has more cells than the headings. Is a comma in a number not in quotes?")
            raise Unreadable(message % {"row": row.number})


def _without_summaries(rows: list[DataRow]) -> tuple[list[DataRow], list[int]]:
    """Drops the rows that are labelled as totals, and any labelled rows that follow the last of them."""
    kept: list[DataRow] = []
    summaries = []
    last_dated = next((row.number for row in reversed(rows) if any(map(looks_like_date, row.cells))), None)
    label_column = None
    for row in rows:
        position, first = next((position, cell) for position, cell in enumerate(row.cells) if cell)
        trailing = (
            position == label_column and row.number > (last_dated or row.number) and number(first) is None
        )
        if (
            (trailing or is_summary(first))
            and len(_texts(row)) <= 2
            and not any(map(looks_like_date, row.cells))
        ):
            summaries.append(row.number)
            label_column = None if any(other.cells[position] in NOTHING for other in kept[-4:]) else position
        else:
            kept.append(row)
    return kept, summaries
