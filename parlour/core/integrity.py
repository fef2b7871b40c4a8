"""Finds damage in the SQLite file, and remembers it. PostgreSQL has no such check of its own."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DamagedDatabaseError(DatabaseError):
    pass


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def check_integrity(*, quick: bool = False) -> None:
    """Read the whole file, and raise `DamagedDatabaseError` if it is damaged. Play goes on meanwhile.

    A quick check reads every page, but does not compare each index with its table.
    """
    if connection.vendor != "sqlite":
        return
    if database_file().exists() and (fault := _first_fault("quick_check" if quick else "integrity_check")):
        record_damage()
        raise DamagedDatabaseError(fault)
    if not quick:
        _damage_marker().unlink(missing_ok=True)


def passes_integrity_check(*, quick: bool = False) -> bool:
    try:
        check_integrity(quick=quick)
    except DamagedDatabaseError:
        return False
    return True


def _first_fault(pragma: str) -> str:
    try:
        # A new connection, because an old one would answer from the pages that it has cached.
        with connection.wrap_database_errors, closing(sqlite3.connect(database_file(), timeout=20)) as fresh:
            [verdict] = fresh.execute(f"PRAGMA {pragma}(1)").fetchone()
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes.
        return str(error)
    except DatabaseError as error:
        if is_damage(error):
            return str(error)
        raise
    return "" if verdict == "ok" else str(verdict)


def is_damage(error: BaseException) -> bool:
    return any(
        isinstance(cause, DamagedDatabaseError)
        or sqlite_code(cause) in DAMAGE_CODES
        # Some bytes of the header are reported with SQLite's general code.
        or (isinstance(cause, sqlite3.Error) and str(cause) == "unsupported file format")
        for cause in causes(error)
    )


def record_damage() -> None:
    """In a file of its own, since the database cannot be trusted to keep it."""
    with suppress(OSError):
        _damage_marker().touch()


def damage_is_recorded() -> bool:
    return connection.vendor == "sqlite" and _damage_marker().exists()


def _damage_marker() -> Path:
    return settings.DATA_FOLDER / "database-is-damaged"


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """The error and those behind it. A failed rollback often hides the error that caused it."""
    while error:
        yield error
        error = error.__cause__ or error.__context__


def sqlite_code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for any other error."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
