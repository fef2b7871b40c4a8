"""Loads a file as rows of cleaned text, with one grid for each worksheet."""

import csv
import json
import re
import subprocess
import sys
from contextlib import suppress
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.utils.translation import gettext as _

from parlour.core.errors import TooLarge

from . import limits
from .cells import clean
from .decoding import decode
from .options import Unreadable

Grid = list[tuple[str, ...]]

DELIMITERS = "\t;,|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_grids(content: bytes, encoding: str | None) -> dict[str, Grid]:
    """Returns the grids by worksheet name, which for a text file is empty. The content tells the format."""
    limits.check_file_size(len(content))
    if content.startswith(_ZIP):
        _check_unpacked_size(content)
    if content.startswith((_ZIP, _OLD_EXCEL)):
        return _workbook(content)
    return {"": _delimited(decode(content, encoding))}


def _delimited(text: str) -> Grid:
    limits.check_shape(max(text.count("\n"), text.count("\r")), 1)
    declared = re.match(r'"?sep=([^\s"\w]|\t)', text)
    delimiter = declared[1] if declared else max(DELIMITERS, key=lambda mark: _fields(text, mark))
    grid: Grid = []
    width = 0
    try:
        for row in csv.reader(
            StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
        ):
            width = max(width, len(row))
            limits.check_shape(len(grid) + 1, width)
            grid.append(() if row and row[0].startswith("```") else tuple(map(clean, row)))
    except csv.Error as error:
        message = _("Row %(row)d has a quotation mark that is not closed, or a cell that is far too long.")
        raise Unreadable(message % {"row": len(grid) + 1}) from error
    return grid


def _fields(text: str, delimiter: str) -> int:
    with suppress(csv.Error):
        return sum(
            map(len, islice(csv.reader(StringIO(text[:50_000], newline=""), delimiter=delimiter), 100))
        )
    return 0


def _damaged() -> Unreadable:
    return Unreadable(
        _("The workbook cannot be opened: it is damaged, locked, or has cells far out. Save it as CSV.")
    )


def _check_unpacked_size(content: bytes) -> None:
    try:
        with ZipFile(BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error
    if unpacked > limits.MAX_UNPACKED_BYTES:
        message = _("The workbook unpacks to more than %(limit)d MB. Save the results alone as CSV.")
        raise TooLarge(message % {"limit": limits.MAX_UNPACKED_BYTES // limits.MEGABYTE}, field="file")


def _workbook(content: bytes) -> dict[str, Grid]:
    bounds = (limits.MAX_UNPACK_MEMORY_BYTES, limits.MAX_CELLS, limits.MAX_UNPACKED_BYTES)
    command = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py")), *map(str, bounds)]
    try:
        unpacked = subprocess.run(  # noqa: S603
            command, input=content, capture_output=True, check=True, timeout=limits.MAX_UNPACK_SECONDS
        )
    except subprocess.SubprocessError as error:
        raise _damaged() from error
    grids: dict[str, Grid] = {}
    grid: Grid = []
    cells = 0
    for line in map(json.loads, BytesIO(unpacked.stdout)):
        if isinstance(line, list):
            grid.append(tuple(map(clean, line)))
            continue
        limits.check_shape(line["rows"], line["columns"])
        if (cells := cells + line["rows"] * line["columns"]) > limits.MAX_CELLS:
            raise limits.too_many(limits.MAX_CELLS, _("cells"))
        if len(grids) == limits.MAX_TABS:
            raise limits.too_many(limits.MAX_TABS, _("tabs"))
        grid = grids[clean(line["tab"])] = []
    return grids
