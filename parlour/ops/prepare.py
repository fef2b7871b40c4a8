"""Brings the data folder and the database up to this release."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from scoring.rulesets.presets import load_presets

from .backups import automatic
from .backups.schema import is_from_later_release

ADVISORY_LOCK = int.from_bytes(b"parlour")
LOCK_TIMEOUT_S = 600


def prepare() -> int:
    """Return how many migrations it applied."""
    if automatic.is_on():
        _check_data_folder()
    with one_process_at_a_time():
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        if is_from_later_release(applied, executor.loader):
            raise Refusal(_("This database is from a later release. Upgrade Parlour to open it."))
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if plan:
            if applied and automatic.is_on():
                automatic.make_backup(suffix=automatic.BEFORE_UPGRADE)
            call_command("migrate", interactive=False, verbosity=0)
        load_presets()
    return len(plan)


def _check_data_folder() -> None:
    try:
        settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=settings.DATA_FOLDER).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(settings.DATA_FOLDER)) from error


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    """Either lock dies with its process."""
    if connection.vendor == "postgresql":
        # Outside the pool, so that it stays ours, and so that a refused connection says why.
        with connection.wrap_database_errors:
            lock = connection.Database.connect(**connection.get_connection_params(), autocommit=True)  # type: ignore[attr-defined]
        with lock:
            lock.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        # An empty SQLite file is the one file lock that the standard library has on every system.
        path = settings.DATA_FOLDER / "start.lock"
        with connection.wrap_database_errors, closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT_S)) as lock:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield
