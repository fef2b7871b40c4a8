import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection, transaction

SQLITE_QUEUE_TIMEOUT_S = 20

_sqlite_writer = threading.RLock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """The transaction for every write.

    SQLite has one writer and makes the others poll. Queueing them on a lock is far quicker.
    """
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    if not _sqlite_writer.acquire(timeout=SQLITE_QUEUE_TIMEOUT_S):
        raise OperationalError("Timed out waiting for the database's writer.")
    try:
        with transaction.atomic():
            yield
    finally:
        _sqlite_writer.release()
