"""A row for each match, with a column for each player."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from statistics import median

from django.utils.translation import gettext as _

from ..balance import CONVINCING, fit
from ..cells import number
from ..data_table import Column, DataTable
from ..headings import Word, is_heading, is_wind, meaning
from ..layout import Layout
from .guess import MOST_CANDIDATES, Guess, numbers_in

ScoreRows = list[dict[Column, Decimal]]

# Headings that may also be what somebody is called: E, No, Day, 동.
_MAYBE_NAMES = {Word.SEAT, Word.MATCH, Word.DAY, Word.FILLER}
_LABELLED = re.compile(r"(.+?)[ _(]+([^ _(]+?)\)?")


def column_per_player(table: DataTable, numeric: list[Column], dates: Sequence[Column]) -> Iterator[Guess]:
    named = [column for column in player_names(numeric) if number(column.title) is None]
    titled = [column for column in named if not is_heading(column.title)]
    maybe = [column for column in named if is_heading(column.title) and column.word in _MAYBE_NAMES]
    rows = [
        {column: score for column in named if (score := number(cells[column.position])) is not None}
        for _number, cells in table.sample
    ]
    if len(titled) < 2 or median(sum(map(bool, row.values())) for row in rows) > MOST_CANDIDATES:
        return
    checks = _check_columns(rows, titled)
    likely = [
        column
        for column in named
        if column not in checks and (column in titled or (column in maybe and column.has_losses))
    ]
    best = _best_of(rows, likely, [column for column in maybe if column not in likely], dates)
    if best.matches:
        if passed := [column for column in titled if column not in best.layout.players]:
            message = _("Not read as players, because the matches add up without them: %(titles)s.")
            best.notes.append(message % {"titles": ", ".join(column.title for column in passed)})
        yield best


def player_names(columns: Sequence[Column]) -> dict[Column, str]:
    """Under "Ann score", "Bo score" and "Cy score" are three players. Under "Ann place" there is none."""
    split = {column: found for column in columns if (found := _LABELLED.fullmatch(column.title))}
    labels = Counter(found[2] for found in split.values() if is_heading(found[2]) and not is_wind(found[2]))
    names = {column: column.title for column in columns if column.title}
    titles = set(names.values())
    for column, (name, label) in ((column, found.groups()) for column, found in split.items()):
        if labels[label] > 2:
            if meaning(label) in {Word.SCORE, Word.NET} and name not in titles:
                names[column] = name
            else:
                del names[column]
    return names


def _check_columns(rows: ScoreRows, titled: list[Column]) -> list[Column]:
    """A column that shows how far each row is from adding up is always filled, and mostly with 0."""
    rows = [row for row in rows if row]
    if len(titled) <= 4 or len(rows) < 2:
        return []
    full = [column for column in titled if all(column in row for row in rows)]
    zeros = {column: sum(row[column] == 0 for row in rows) for column in full}
    scores = [[row[column] for column in titled if column in row] for row in rows]
    least = len(rows) if zeros_mark_absence(scores, len(titled)) else len(rows) // 2 + 1
    return [column for column in full if zeros[column] >= least]


def _best_of(rows: ScoreRows, likely: list[Column], unlikely: list[Column], dates: Sequence[Column]) -> Guess:
    """Tries a few likely sets of columns, and then adds or removes each doubtful column in turn."""

    def read(players: set[Column]) -> Guess:
        matches = [[score for column, score in row.items() if column in players] for row in rows]
        if zeros_mark_absence(matches, len(players)):
            matches = [[score for score in scores if score] for scores in matches]
        matches = [scores for scores in matches if scores]
        layout = Layout(dates=dates, players=sorted(players, key=lambda column: column.position))
        return Guess(layout, matches, fit(matches) if len(players) > 2 else 0)

    def size(column: Column) -> Decimal:
        return max(map(abs, numbers_in(column.values)))

    def merit(guess: Guess) -> tuple[float, int]:
        return guess.fit, sum(-1 if column in unlikely else 1 for column in guess.layout.players)

    # A column with no negative number may count something else, above all if it is full of small numbers.
    doubtful = sorted((column for column in likely if not column.has_losses), key=lambda c: -len(c.values))
    doubtful = doubtful[:MOST_CANDIDATES]
    largest = max(map(size, likely), default=0)
    counts = [
        doubtful,
        [column for column in doubtful if size(column) * 10 < largest],
        [column for column in doubtful if all(column in row for row in rows)],
    ]
    guesses = (read(set(likely).difference(columns)) for columns in counts)
    best = max([read(set(likely)), *(guess for guess in guesses if guess.fit >= CONVINCING)], key=merit)
    for column in [*doubtful, *unlikely[:MOST_CANDIDATES]] * 2:
        if (toggled := read(set(best.layout.players) ^ {column})).fit >= CONVINCING:
            best = max(best, toggled, key=merit)
    return best


def zeros_mark_absence(matches: Sequence[Sequence[Decimal]], players: int) -> bool:
    """Whether a file with a column for each player puts 0, and never a blank, for those who did not play."""
    full = [scores for scores in matches if scores]
    return players > 4 and len(full) > 2 and all(len(scores) == players and 0 in scores for scores in full)
