"""How much room is left for the SQLite database and its backups."""

import shutil
from enum import StrEnum

from django.conf import settings
from django.db import connection

from parlour.core.integrity import database_file

MB = 1024**2
# Saving one deal can take a few hundred KB of SQLite's log.
FULL_BELOW_BYTES = MB


class Space(StrEnum):
    OK = "ok"
    LOW = "low"
    FULL = "full"
    UNKNOWN = "unknown"


def free_bytes() -> int:
    return shutil.disk_usage(settings.DATA_FOLDER).free


def disk_space() -> Space:
    """Unknown on PostgreSQL, whose disk may be on another machine."""
    if connection.vendor != "sqlite":
        return Space.UNKNOWN
    try:
        free = free_bytes()
        if free < FULL_BELOW_BYTES:
            return Space.FULL
        # An upgrade or a restore needs room for a second database and its log.
        wanted = max(settings.PARLOUR_LOW_DISK_MB * MB, 2 * database_file().stat().st_size)
    except OSError:
        return Space.UNKNOWN
    return Space.LOW if free < wanted else Space.OK
