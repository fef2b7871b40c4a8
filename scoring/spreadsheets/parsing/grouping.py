"""Works out which rows make one match, in a file that has a row for each player."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise

from .balance import CONVINCING, fit
from .cells import number
from .data_table import DataRow
from .layout import Layout

Days = Mapping[int, date | None]
"""Each row's date, by row number."""

USUAL_SIZES = (4, 3, 5)
LARGEST_USUAL_MATCH = 7
_ALL_SIZES = (*USUAL_SIZES, 6, LARGEST_USUAL_MATCH)


def group_rows(rows: Sequence[DataRow], layout: Layout, days: Days) -> list[list[DataRow]]:
    runs = _runs(rows, layout, days)
    if not layout.keys:
        return [group for run in runs for group in _by_size(run, layout)]
    if len(runs) * 2 <= len(rows):
        return runs
    # The file is sorted by player or by score, so a match's rows lie apart.
    groups: dict[Hashable, list[DataRow]] = {}
    for row in rows:
        key = (days[row.number], *(row.cells[column.position] for column in layout.keys))
        groups.setdefault(key, []).append(row)
    return list(groups.values()) if not any(column.holds_winds for column in layout.keys) else runs


def _runs(rows: Sequence[DataRow], layout: Layout, days: Days) -> list[list[DataRow]]:
    """Splits the rows where the date or a key changes, or where a wind comes again."""
    winds = [column.position for column in layout.keys if column.holds_winds]
    keys = [column.position for column in layout.keys if not column.holds_winds]
    # A key that is written once for each match marks a new match even when its value is the last one's.
    once = {key for key in keys if not any(a.cells[key] and b.cells[key] for a, b in pairwise(rows))}
    runs: list[list[DataRow]] = []
    current: dict[int, str] = {}
    day = None
    for row in rows:
        written = {key: row.cells[key] for key in keys if row.cells[key]}
        if (
            not runs
            or (day and days[row.number] not in {day, None})
            or (days[row.number] != days[runs[-1][-1].number] and _adds_up(runs[-1], layout))
            or any(key in once or _differs(value, current.get(key)) for key, value in written.items())
            or any(row.cells[wind] == other.cells[wind] != "" for wind in winds for other in runs[-1][-8:])
            or (not layout.keys and row.number > runs[-1][-1].number + 1 and _adds_up(runs[-1], layout))
        ):
            runs.append([])
            day = None
        runs[-1].append(row)
        current |= written
        day = day or days[row.number]
    return runs


def _differs(value: str, current: str | None) -> bool:
    return value != current and (number(value) is None or number(value) != number(current or ""))


def _adds_up(rows: Sequence[DataRow], layout: Layout) -> bool:
    """Whether a blank row or a word for a date ends a match, and is not a stray one inside it."""
    return len(rows) >= USUAL_SIZES[0] or _fit([rows], layout) > 0


def _fit(groups: Sequence[Sequence[DataRow]], layout: Layout) -> float:
    position = layout.scores[0].position
    return fit(
        [[score for row in rows if (score := number(row.cells[position])) is not None] for rows in groups]
    )


def _by_size(run: list[DataRow], layout: Layout) -> list[list[DataRow]]:
    """Splits rows that have no match number in the way that adds up best, if any way does."""
    cuts = [
        [run[first : first + size] for first in range(0, len(run), size)]
        for size in USUAL_SIZES
        if len(run) % size == 0
    ]
    best = max([*cuts, list(_at_zero_sums(run, layout))], key=lambda groups: _fit(groups, layout))
    return best if _fit(best, layout) >= CONVINCING else [run]


def _at_zero_sums(run: list[DataRow], layout: Layout) -> Iterator[list[DataRow]]:
    scores = [number(row.cells[layout.scores[0].position]) or 0 for row in run]
    first = 0
    while first < len(run):
        left = len(run) - first
        sizes = [size for size in _ALL_SIZES if size == left or left - size >= min(USUAL_SIZES)]
        size = next((size for size in sizes if not sum(scores[first : first + size])), USUAL_SIZES[0])
        yield run[first : first + size]
        first += size
