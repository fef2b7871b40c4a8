"""A script that reads a workbook from standard input, and prints JSON for each worksheet and row.

Calamine allocates a worksheet's whole rectangle at once, and aborts if it cannot. In a process of its
own, a damaged or hostile file cannot take the server down with it.
"""

import json
import sys
from contextlib import suppress
from datetime import datetime
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def text(value: object) -> str:
    if isinstance(value, float):
        shown = f"{round(value, 9):.15g}"
        # A fourth decimal keeps a true 1.234 from being read as twelve hundred and thirty-four.
        return f"{shown}0" if len(shown.partition(".")[2]) == 3 else shown
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return str(value)


def main(max_memory: int, max_cells: int, max_characters: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (max_memory, max_memory))
    workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    for tab in workbook.sheets_metadata:
        if tab.typ != SheetTypeEnum.WorkSheet or tab.visible != SheetVisibleEnum.Visible:
            continue
        worksheet = workbook.get_sheet_by_name(tab.name)
        if worksheet.start is None or worksheet.end is None:
            continue
        rows, columns = (last + 1 for last in worksheet.end)
        sys.stdout.write(json.dumps({"tab": tab.name, "rows": rows, "columns": columns}) + "\n")
        if (max_cells := max_cells - rows * columns) < 0:
            return
        for row in worksheet.iter_rows():
            max_characters -= sys.stdout.write(
                json.dumps([""] * worksheet.start[1] + [*map(text, row)]) + "\n"
            )
            if max_characters < 0:  # Many cells can point at one long shared string.
                sys.exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
