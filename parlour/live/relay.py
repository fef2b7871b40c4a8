"""Carries PostgreSQL's notifications, from any process, to this process's hub."""

import logging
import threading

from django.db import Error, connection

from .feed import Feed
from .hub import hub
from .publish import CHANNEL

logger = logging.getLogger(__name__)

RETRY_S = 1
# A connection that only listens sends nothing, so only the kernel's probes can find that it has died.
PROBES = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}


def start_relay(stopped: threading.Event) -> None:
    # A thread, because psycopg's async connection does not run on Windows' default event loop.
    if connection.vendor == "postgresql":
        threading.Thread(target=_relay, args=[stopped], name="live-relay", daemon=True).start()


def _relay(stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            with connection.wrap_database_errors:
                _listen(stopped)
        except Error as error:
            logger.warning("Live updates are waiting for the database: %s", error)
            stopped.wait(RETRY_S)


def _listen(stopped: threading.Event) -> None:
    import psycopg  # Here, because an SQLite parlour may have no working driver for PostgreSQL.

    with psycopg.connect(**PROBES | connection.get_connection_params(), autocommit=True) as database:
        database.execute(f"LISTEN {CHANNEL}")
        hub.mark_all_possibly_stale()
        while not stopped.is_set():
            for notification in database.notifies(timeout=1):
                hub.deliver(Feed.decode(notification.payload))
