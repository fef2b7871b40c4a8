"""Locks between the processes that share a data folder. Each ends with its process, however that ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection
from django.utils.translation import gettext as _

from parlour.core.errors import Conflict
from parlour.core.integrity import causes, sqlite_code
from parlour.core.paths import check_writable


def check_data_folder() -> None:
    try:
        settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
        check_writable(settings.DATA_FOLDER)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(settings.DATA_FOLDER)) from error


@contextmanager
def file_lock(name: str, *, timeout_s: float) -> Iterator[None]:
    """An empty SQLite file is the one file lock that the standard library has on every system."""
    with ExitStack() as held:
        with connection.wrap_database_errors:
            lock = held.enter_context(
                closing(sqlite3.connect(settings.DATA_FOLDER / name, timeout=timeout_s))
            )
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def no_other_server() -> Iterator[None]:
    """Refuse if a server is using this SQLite folder, and keep any other from starting meanwhile.

    On SQLite live updates travel inside one process, so a second server's screens would lag.
    """
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            check_data_folder()
            try:
                held.enter_context(file_lock("serve.lock", timeout_s=0))
            except OperationalError as error:
                if sqlite3.SQLITE_BUSY in map(sqlite_code, causes(error)):
                    raise _already_running() from None
                raise
            _address_file().unlink(missing_ok=True)
        yield


def publish_address(address: str) -> None:
    """Leave this server's address where a second one will look for it."""
    if connection.vendor == "sqlite":
        with suppress(OSError):  # A full disk must not keep the server from showing what is stored.
            _address_file().write_text(address, encoding="utf-8")


def _address_file() -> Path:
    return settings.DATA_FOLDER / "serve.address"


def _already_running() -> Conflict:
    detail = _("Another Parlour is starting or restoring in this data folder. Wait for it to finish.")
    with suppress(OSError):
        if address := _address_file().read_text(encoding="utf-8"):
            detail = _(
                "Parlour is already running at %(address)s with this data. Use that one, or close it first."
            )
            detail %= {"address": address}
    return Conflict(detail, code="already_running")
