"""Brings the data folder and the database up to this release."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from scoring.rulesets.presets import load_presets

from .backups import automatic
from .backups.restore import is_empty
from .backups.schema import is_from_later_release
from .locks import check_data_folder, file_lock

ADVISORY_LOCK = int.from_bytes(b"parlour")
LOCK_TIMEOUT_S = 600


def prepare() -> int:
    """Return how many migrations it applied."""
    if automatic.is_on():
        check_data_folder()
    with one_process_at_a_time():
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        if is_from_later_release(applied, executor.loader):
            raise Refusal(_("This database is from a later release. Upgrade Parlour to open it."))
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if plan:
            # The backup of an empty database would pass for the parlour's newest.
            if automatic.is_on() and not is_empty():
                automatic.make_backup(suffix=automatic.BEFORE_UPGRADE)
            call_command("migrate", interactive=False, verbosity=0)
        load_presets()
    return len(plan)


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    """Hold a PostgreSQL advisory lock or a file lock. Both are released if the process dies."""
    if connection.vendor == "postgresql":
        # Outside the pool, so that it stays ours, and so that a refused connection says why.
        with connection.wrap_database_errors:
            lock = connection.Database.connect(**connection.get_connection_params(), autocommit=True)  # type: ignore[attr-defined]
        with lock:
            lock.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        with file_lock("start.lock", timeout_s=LOCK_TIMEOUT_S):
            yield
