"""The file: gzip, whose checksum shows any cut or damage, around one JSON value a line.

A header comes first. Then each model has an object that names it and its fields, and an array for each row.
"""

import base64
import gzip
import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.utils.duration import duration_iso_string
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.paths import create_draft

from ..reasons import reason_for

FORMAT = "parlour-backup"
VERSION = 1
SUFFIX = ".parlour"
DRAFT_SUFFIX = ".part"
SIGNATURE = f'{{"format":"{FORMAT}",'.encode()
MAX_LINE_BYTES = 64 * 1024**2
MAX_UNPACKED_BYTES = 16 * 1024**3


def write_records(file: IO[bytes], header: dict[str, Any], records: Iterable[object]) -> None:
    encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text)
    with gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=6) as packed:
        packed.write(f"{encoder.encode({'format': FORMAT, 'version': VERSION} | header)}\n".encode())
        for record in records:
            packed.write(f"{encoder.encode(record)}\n".encode())


def read_records(file: IO[bytes]) -> Iterator[Any]:
    """Yield the header and then every record. The checksum is only verified at the end of the file."""
    with _unpacked(file) as packed:
        while line := packed.readline(MAX_LINE_BYTES):
            if not line.endswith(b"\n") or packed.tell() > MAX_UNPACKED_BYTES:
                raise damaged()
            yield json.loads(line)


def check_whole(file: IO[bytes]) -> None:
    """Read to the checksum at the end, which is far quicker than parsing the records."""
    with _unpacked(file) as packed:
        while packed.read(1024**2):
            if packed.tell() > MAX_UNPACKED_BYTES:
                raise damaged()


@contextmanager
def _unpacked(file: IO[bytes]) -> Iterator[gzip.GzipFile]:
    if not is_backup(file):
        raise Refusal(_("This file is not a Parlour backup."), code="not_a_backup", field="file")
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as packed:
            yield packed
    except (EOFError, gzip.BadGzipFile, zlib.error, ValueError, RecursionError) as error:
        raise damaged() from error


def is_backup(file: IO[bytes]) -> bool:
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as packed:
            return packed.read(len(SIGNATURE)) == SIGNATURE
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return False


def damaged() -> Refusal:
    detail = _("This backup is cut off or damaged. Nothing was changed.")
    return Refusal(detail, code="damaged_backup", field="file")


@contextmanager
def whole_or_absent(path: Path) -> Iterator[IO[bytes]]:
    """A new file that only its user can read, and that takes its name once it is all on the disk."""
    try:
        draft = create_draft(path, DRAFT_SUFFIX)
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        detail = _("Cannot use %(path)s: %(reason)s") % {"path": path, "reason": reason_for(error)}
        raise Refusal(detail, code="cannot_write") from error


def _as_text(value: object) -> str:
    """Encode a value as text that Django's fields can parse. Its JSON encoder would drop microseconds."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case UUID() | Decimal():
            return str(value)
        case bytes() | memoryview():
            return base64.b64encode(value).decode()
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")
