"""Writes CSV and XLSX files that Korean Excel opens cleanly, and in which text is never a formula."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from ..parsing.cells import guarded, plain

COLUMN_WIDTH = 14

Value = str | int | Decimal | date | None


@dataclass(frozen=True)
class Report:
    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Value]]


def file_name(title: str, extension: str) -> str:
    """A download's name, with nothing that a system would read as a folder or would refuse."""
    words = re.sub(r'[\\/:*?"<>|]|\.{2,}', " ", title).split()
    return f"{' '.join(words).strip('. ') or 'parlour'}.{extension}"


def as_csv(report: Report) -> bytes:
    def written(value: Value) -> Value:
        if isinstance(value, str):
            return guarded(value)
        return plain(value) if isinstance(value, Decimal) else value

    text = StringIO()
    # Where Excel splits at semicolons, an unquoted "a;=b" would still become a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(report.headings)
    writer.writerows(map(written, row) for row in report.rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Korean Excel assumes CP949.


def as_xlsx(report: Report) -> bytes:
    book = Workbook(write_only=True)
    tab = book.create_sheet(report.title)
    tab.freeze_panes = "A2"
    for position in range(len(report.headings)):
        tab.column_dimensions[get_column_letter(position + 1)].width = COLUMN_WIDTH

    def written(value: Value) -> object:
        if not isinstance(value, str):
            return value
        text = guarded(value, formulas=False).replace("\ufffe", "").replace("\uffff", "")
        if not text.startswith("="):
            return text  # openpyxl is much slower with a cell object than with a bare value.
        cell = WriteOnlyCell(tab, text)
        cell.data_type = "s"
        return cell

    tab.append(list(report.headings))
    for row in report.rows:
        tab.append([written(value) for value in row])
    content = BytesIO()
    book.save(content)
    return content.getvalue()


FORMATS: dict[str, tuple[str, Callable[[Report], bytes]]] = {
    "csv": ("text/csv; charset=utf-8", as_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_xlsx),
}
