"""A row for each match, with a column for each player."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from ..balance import CONVINCING, fit
from ..cells import number
from ..layout import Layout
from ..table import Column, Table
from ..words import is_heading
from .guess import MOST_CANDIDATES, Guess, numbers_in


def column_per_player(table: Table, numeric: list[Column], dates: Sequence[Column]) -> Iterator[Guess]:
    titled = [column for column in numeric if column.title and number(column.title) is None]
    titled = [column for column in titled if not is_heading(column.title)]
    rows = [
        {column: score for column in titled if (score := number(cells[column.position])) is not None}
        for _number, cells in table.sample
    ]
    if len(rows) > 4:  # A column that checks each row's sum is nobody.
        titled = [column for column in titled if not all(row.get(column) == 0 for row in rows)]

    def read(players: Sequence[Column]) -> Guess:
        chosen = set(players)
        matches = [[score for column, score in row.items() if column in chosen] for row in rows]
        if zeros_mark_absence(matches, len(players)):
            matches = [[score for score in scores if score] for scores in matches]
        matches = [scores for scores in matches if scores]
        return Guess(Layout(dates=dates, players=players), matches, fit(matches) if len(players) > 2 else 0)

    def size(column: Column) -> Decimal:
        return max(map(abs, numbers_in(column.values)))

    # Only a column without a loss can be some other count. The fuller and smaller, the likelier that is.
    doubtful = sorted((column for column in titled if not column.has_losses), key=lambda c: -len(c.values))
    doubtful = doubtful[:MOST_CANDIDATES]
    largest = max(map(size, titled), default=0)
    starts = [
        [],
        doubtful,
        [column for column in doubtful if size(column) * 10 < largest],
        [column for column in doubtful if all(column in row for row in rows)],
    ]
    best = max((read([c for c in titled if c not in start]) for start in starts), key=lambda guess: guess.fit)
    for column in doubtful * 2:
        toggled = read([other for other in titled if (other in best.layout.players) != (other is column)])
        if toggled.fit >= CONVINCING:
            best = max(best, toggled, key=lambda guess: (guess.fit, len(guess.layout.players)))
    if best.matches:
        if passed := [column for column in titled if column not in best.layout.players]:
            message = _("Not read as players, because the matches add up without them: %(titles)s.")
            best.notes.append(message % {"titles": ", ".join(column.title for column in passed)})
        yield best


def zeros_mark_absence(matches: Sequence[Sequence[Decimal]], players: int) -> bool:
    """Whether a sheet with a column for each player puts 0, and never a blank, for those who did not play."""
    full = [scores for scores in matches if scores]
    return players > 4 and len(full) > 2 and all(len(scores) == players and 0 in scores for scores in full)
