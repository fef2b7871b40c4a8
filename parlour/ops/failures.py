"""What people are told when the disk or the database file fails: what happened, and what to do."""

import errno
import sqlite3

from django.utils.translation import gettext as _

from parlour.core.integrity import causes, is_damage, record_damage, sqlite_code

from .disk import Space, disk_space

POSTGRESQL_DISK_FULL = "53100"


def diagnose(error: Exception) -> str:
    """The explanation of a storage failure, or "" for any other error. Damage is also recorded."""
    if is_damage(error):
        record_damage()
        return damaged_text()
    if any(map(_says_full, causes(error))):
        return disk_full_text()
    if any(sqlite_code(cause) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) for cause in causes(error)):
        # SQLite reports a full disk in this way too, when it is a helper file that cannot grow.
        return disk_full_text() if disk_space() is Space.FULL else _unreadable_text()
    return ""


def _says_full(error: BaseException) -> bool:
    return (
        sqlite_code(error) == sqlite3.SQLITE_FULL
        or getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    )


def damaged_text() -> str:
    return _(
        "The database file is damaged. The backups made before that are safe. Staff should close Parlour "
        "on its computer and start it again: its window then says how to restore one."
    )


def disk_full_text() -> str:
    return _(
        "The disk of Parlour's computer is full, so nothing new can be saved. "
        "What was saved before is safe. Staff should delete other files there to make room."
    )


def _unreadable_text() -> str:
    return _(
        "Parlour cannot read or write its database file. Staff should check that its drive is connected "
        "and its folder allows writing. If so, the disk may be failing: copy the backups to another one."
    )
