"""Parses every row by the layout. A doubtful row gets a warning, and a broken one refuses the file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.leagues.models.results import MAX_PLAYERS_IN_MATCH

from . import limits
from .balance import stacks
from .cells import NOTHING, marks_absence, number, plain
from .data_table import Column, DataRow, DataTable
from .dates import read_dates
from .grouping import Days, group_rows
from .guessing.column_per_player import player_names, zeros_mark_absence
from .headings import Word, is_heading, is_summary, meaning
from .layout import Layout
from .options import Options, TooManyPlayers, Unreadable
from .seats import SeatParser


@dataclass(frozen=True, slots=True)
class ParsedMatch:
    row: int
    day: date | None
    names: tuple[str, ...]
    scores: tuple[Decimal, ...]


def date_text(row: DataRow, columns: Sequence[Column]) -> str:
    return "-".join(filter(None, (row.cells[column.position] for column in columns)))


def days_of(table: DataTable, columns: Sequence[Column], options: Options, notes: list[str]) -> Days:
    """Each row's date. An empty cell is a merged or once-written one, and takes the value above."""
    written: dict[int, str] = {}
    parts = [""] * len(columns)
    for row in table.rows:
        parts = [row.cells[column.position] or above for column, above in zip(columns, parts, strict=True)]
        written[row.number] = "-".join(parts)
    dates = read_dates(written.values(), options, notes)
    return {row: dates.get(text) for row, text in written.items()}


class MatchParser:
    def __init__(self, table: DataTable, layout: Layout, days: Days, options: Options) -> None:
        self.table, self.layout, self.days, self.options = table, layout, days, options
        self.notes: list[str] = []
        self.warnings: list[tuple[int, str]] = []
        self.left_out = list(table.left_out)
        self._tomorrow = timezone.localdate() + timedelta(days=1)  # The club may be in a later time zone.
        self._score_columns = layout.scores or layout.players
        self._cell = SeatParser(table, self._score_columns, options.decimal_mark, self.notes)

    def read(self) -> list[ParsedMatch]:
        if len(self._score_columns) > 1 and sum(map(self._has_scores, self.table.rows)) > limits.MAX_MATCHES:
            raise limits.too_many(limits.MAX_MATCHES, _("matches"))
        rows = self._result_rows()
        if self.layout.players:
            matches = self._column_per_player(rows)
        elif len(self.layout.names) > 1:
            matches = self._row_per_match(rows)
        else:
            matches = self._row_per_player(rows)
        found = self._net(list(matches))
        if not found:
            raise Unreadable(_("The file holds no results."))
        return found

    def _result_rows(self) -> list[DataRow]:
        """Returns the rows that have a score, except those that only sum other rows."""
        rows = []
        overall, lately = Counter[int](), Counter[int]()
        since_sum = 0
        for row in self.table.rows:
            if not self._has_scores(row):
                self._refuse_or_skip_unscored(row)
                continue
            hundredths = self._hundredths(row)
            if any(_same(hundredths, sums) for sums in (overall, lately)) and self._may_sum(row, since_sum):
                self.left_out.append(row.number)
                lately, since_sum = Counter(), 0
            elif self._is_labelled_summary(row):
                self.left_out.append(row.number)
            else:
                overall.update(hundredths)
                lately.update(hundredths)
                since_sum += 1
                rows.append(row)
        if len(rows) > 2 and self._is_unnamed(rows[0]):
            top = self._hundredths(rows[0])
            overall.subtract(top)
            if _same(top, overall):
                self.left_out.append(rows.pop(0).number)
        return self._without_margins(rows) if self.layout.players else rows

    def _may_sum(self, row: DataRow, rows_since_sum: int) -> bool:
        """Whether a row that equals the sum of those above is that sum, and no coincidence."""
        if self.layout.players:
            labels = self._labels(row)
            if any(meaning(label) is Word.SUMMARY for label in labels):
                return True
            if rows_since_sum == 1 and self._word_for_date(row):
                return not any(map(str.isdigit, self._word_for_date(row)))
        return rows_since_sum > 1 and self._is_unnamed(row)

    def _labels(self, row: DataRow) -> tuple[str, ...]:
        return row.cells[: self.layout.players[0].position]

    def _word_for_date(self, row: DataRow) -> str:
        return "" if self.days[row.number] else date_text(row, self.layout.dates)

    def _without_margins(self, rows: list[DataRow]) -> list[DataRow]:
        """Drops rows above and below the matches that have a figure for everyone, such as balances."""

        def size(row: DataRow) -> int:
            return sum(bool(number(row.cells[column.position])) for column in self.layout.players)

        dated = [row for row in rows if self.days[row.number]]
        margins = [row for row in rows if dated and not dated[0].number <= row.number <= dated[-1].number]
        largest = max(map(size, dated)) if margins else 0
        # A row with only one figure more than usual may be a match that somebody joined.
        whole_club = {row for row in margins if size(row) > max(largest, 4) + 1 and self._word_for_date(row)}
        for row in whole_club:
            message = _("“%(text)s” has figures for more players than any match, and is left out.")
            self._warn(row, message % {"text": self._word_for_date(row)[:40]})
        return [row for row in rows if row not in whole_club] if whole_club else rows

    def _has_scores(self, row: DataRow) -> bool:
        return any(row.cells[column.position] not in NOTHING for column in self._score_columns)

    def _hundredths(self, row: DataRow) -> dict[int, int]:
        cells = ((column.position, row.cells[column.position]) for column in self._score_columns)
        return {position: int(score * 100) for position, cell in cells if cell and (score := number(cell))}

    def _refuse_or_skip_unscored(self, row: DataRow) -> None:
        named = [column for column in self.layout.names if row.cells[column.position] not in NOTHING]
        if named and len(self.layout.names) == 1 and sum(map(bool, row.cells)) > 1:
            self._cell.score(row, self.layout.scores[0])
        elif len(named) > 1:
            self._warn(row, _("It has names but no scores, and is left out."))

    def _is_unnamed(self, row: DataRow) -> bool:
        names = [cell for column in self.layout.names if (cell := row.cells[column.position]) not in NOTHING]
        if self.layout.names:
            return not names or (len(names) == 1 and (is_summary(names[0]) or len(self.layout.names) > 1))
        return not (date_text(row, self.layout.dates) and self.days[row.number])

    def _is_labelled_summary(self, row: DataRow) -> bool:
        if len(self.layout.names) == 1:  # Somebody may be called Sum. Their row is dated like the others.
            name = row.cells[self.layout.names[0].position]
            return is_summary(name) and not any(
                row.cells[c.position] for c in (*self.layout.dates, *self.layout.keys)
            )
        if self.layout.players and any(map(_labels_summary, self._labels(row))):
            return True
        labels = (*self.layout.dates, *self.layout.names)
        return self._is_unnamed(row) and any(is_summary(row.cells[column.position]) for column in labels)

    def _column_per_player(self, rows: list[DataRow]) -> Iterator[ParsedMatch]:
        players = self.layout.players
        names = {column: column.title for column in players} | player_names(players)
        played = [
            [column for column in players if not marks_absence(row.cells[column.position])] for row in rows
        ]
        scores = [
            [self._cell.score(row, column) for column in columns]
            for row, columns in zip(rows, played, strict=True)
        ]
        drop_zeros = zeros_mark_absence(scores, len(players))
        if drop_zeros:
            self.notes.append(_("No cell is empty, so a score of 0 is read as not having played."))
        for row, columns, figures in zip(rows, played, scores, strict=True):
            kept = [
                (column, score)
                for column, score in zip(columns, figures, strict=True)
                if score or not drop_zeros
            ]
            if kept:
                yield self._match(
                    [row], [(self._cell.name(names[column], row, column), score) for column, score in kept]
                )

    def _row_per_match(self, rows: list[DataRow]) -> Iterator[ParsedMatch]:
        named = None
        for row in rows:
            if any(row.cells[column.position] not in NOTHING for column in self.layout.names):
                named = row
            elif not any(number(row.cells[column.position]) for column in self.layout.scores):
                continue
            elif named:
                self._warn(
                    row, _("It has no names, so those of row %(row)d are used.") % {"row": named.number}
                )
            seats = []
            for name, score in zip(self.layout.names, self.layout.scores, strict=True):
                text, cell = (named or row).cells[name.position], row.cells[score.position]
                if text not in NOTHING or (cell not in NOTHING and number(cell) != 0):
                    seats.append((self._cell.name(text, row, name), self._cell.score(row, score)))
            yield self._match([row], seats)

    def _row_per_player(self, rows: list[DataRow]) -> Iterator[ParsedMatch]:
        name, score = self.layout.names[0], self.layout.scores[0]
        groups = group_rows(rows, self.layout, self.days)
        if len(groups) > limits.MAX_MATCHES:
            raise limits.too_many(limits.MAX_MATCHES, _("matches"))
        for group in groups:
            seats = [
                (self._cell.name(row.cells[name.position], row, name), self._cell.score(row, score))
                for row in group
            ]
            yield self._match(group, seats)

    def _match(self, rows: list[DataRow], seats: list[tuple[str, Decimal]]) -> ParsedMatch:
        first = rows[0]
        names, scores = zip(*seats, strict=True)
        if not 2 <= len(names) <= MAX_PLAYERS_IN_MATCH:
            message = _("Row %(row)d: a match has 2 to %(most)d players, and this one has %(count)d.")
            refusal = Unreadable if len(names) < 2 else TooManyPlayers
            raise refusal(message % {"row": first.number, "most": MAX_PLAYERS_IN_MATCH, "count": len(names)})
        if len(set(names)) < len(names):
            message = _("Row %(row)d: “%(name)s” is in this match twice.")
            raise Unreadable(message % {"row": first.number, "name": Counter(names).most_common(1)[0][0]})
        day = next(filter(None, (self.days[row.number] for row in rows)), None)
        if day is None and (text := date_text(first, self.layout.dates)) not in NOTHING:
            self._warn(first, _("“%(text)s” is not a date, so the date is left empty.") % {"text": text[:40]})
        if day and day > self._tomorrow:
            self._warn(first, _("Its date, %(date)s, is in the future.") % {"date": day.isoformat()})
        return ParsedMatch(first.number, day, names, scores)

    def _net(self, matches: list[ParsedMatch]) -> list[ParsedMatch]:
        """Takes the starting stack off final totals, and warns of each match that does not sum to zero."""
        stack = stacks([match.scores for match in matches])
        if self.options.stack is not None or all(column.word is Word.NET for column in self._score_columns):
            stack = dict.fromkeys(stack, self.options.stack or 0)
        for amount in sorted(set(stack.values()) - {0}):
            message = _("The scores are final totals, so the starting stack of %(stack)s is taken off.")
            self.notes.append(message % {"stack": f"{amount:,}"})
        for index, match in enumerate(matches):
            if amount := stack[len(match.scores)]:
                scores = tuple(score - amount for score in match.scores)
                matches[index] = ParsedMatch(match.row, match.day, match.names, scores)
            if off := sum(matches[index].scores, Decimal()):
                message = _("The scores sum to %(sum)s, not to zero. They are kept as written.")
                self.warnings.append((match.row, message % {"sum": plain(off)}))
        return matches

    def _warn(self, row: DataRow, message: str) -> None:
        self.warnings.append((row.number, message))


def _labels_summary(text: str) -> bool:
    """Whether the text labels totals or ranks. With a number, as in "1st", it labels a match instead."""
    if not text or any(map(str.isdigit, text)):
        return False
    return is_summary(text) or (len(text) > 1 and is_heading(text) and meaning(text) is Word.PLACE)


def _same(row: dict[int, int], sums: Counter[int]) -> bool:
    return row == {position: total for position, total in sums.items() if total}
