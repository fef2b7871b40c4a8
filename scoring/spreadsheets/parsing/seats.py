"""Parses one player's name or score. The error for a bad cell names its row and column."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from parlour.members.models import MAX_NAME_LENGTH

from . import limits
from .cells import NOTHING, could_group_thousands, is_error, number, spelling_key, unguarded
from .data_table import Column, DataRow, DataTable
from .options import Unclear, Unreadable

HUNDREDTH = Decimal("0.01")


class SeatParser:
    def __init__(
        self, table: DataTable, scores: Sequence[Column], decimal_mark: str | None, notes: list[str]
    ) -> None:
        self._spellings: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._decimal_mark = decimal_mark or _decimal_mark_used(table, scores, notes)

    def name(self, text: str, row: DataRow, column: Column) -> str:
        """The name as the file first spells it."""
        if text not in self._names:
            name = unguarded(text)
            if text in NOTHING or is_error(text) or not spelling_key(name):
                raise _broken(row, column, _("a score has no name."))
            if len(name) > MAX_NAME_LENGTH:
                raise _broken(
                    row, column, _("a name has %(most)d letters at most.") % {"most": MAX_NAME_LENGTH}
                )
            self._names[text] = self._spellings.setdefault(spelling_key(name), name)
            if len(self._spellings) > limits.MAX_NAMES:
                raise limits.too_many(limits.MAX_NAMES, _("different names"))
        return self._names[text]

    def score(self, row: DataRow, column: Column) -> Decimal:
        text = row.cells[column.position]
        score = number(text, self._decimal_mark)
        if text in NOTHING:
            raise _broken(row, column, _("the score is missing."))
        if score is None:
            raise _broken(row, column, _("“%(text)s” is not a score.") % {"text": text[:40]})
        if abs(score) >= limits.MAX_SCORE:
            raise _broken(row, column, _("“%(text)s” is too large for a score.") % {"text": text})
        if score % HUNDREDTH:
            raise _broken(row, column, _("“%(text)s” has more than two decimals.") % {"text": text})
        return score


def _decimal_mark_used(table: DataTable, columns: Sequence[Column], notes: list[str]) -> str | None:
    cells = {row.cells[column.position] for row in table.rows for column in columns}
    doubtful = sorted(filter(could_group_thousands, cells))
    if not doubtful:
        return None
    if any(
        "." in cell and "," not in cell and cell.count(".") == 1
        for cell in cells.difference(doubtful) - NOTHING
    ):
        return "."
    if not any(number(cell) for cell in cells.difference(doubtful)):
        message = _("“%(score)s” could be thousands or decimals. Say which mark comes before decimals.")
        raise Unclear(message % {"score": doubtful[0]}, option="decimal_mark")
    notes.append(
        _("The point in scores such as “%(score)s” is read as marking thousands.") % {"score": doubtful[0]}
    )
    return ","


def _broken(row: DataRow, column: Column, problem: str) -> Unreadable:
    message = _("Row %(row)d, column %(column)s: %(problem)s")
    return Unreadable(message % {"row": row.number, "column": column.letter, "problem": problem})
