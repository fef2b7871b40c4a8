import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import IO, Any

from django.apps import apps
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils.translation import gettext as _

from parlour.changes.reading import forget_all
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.jobs.kinds import Progress
from parlour.members.models import Account, Player
from scoring.matches.models import Match
from scoring.rulesets.presets import load_presets

from .files import VERSION, check_whole, damaged, read_records
from .schema import Migration, is_from_later_release, kept_fields, kept_migrations, kept_models

BATCH_ROWS = 200
SQLITE_CACHE_KB = 256 * 1024
# What a value of the wrong kind raises on its way through a field and a driver.
BAD_VALUE = (
    ArithmeticError,
    AttributeError,
    DataError,
    IntegrityError,
    TypeError,
    ValidationError,
    ValueError,
)


def is_empty() -> bool:
    """Also safe to ask before the database has been migrated."""
    tables = connection.introspection.table_names()
    return not any(
        model._meta.db_table in tables and model._base_manager.exists() for model in (Account, Player, Match)
    )


def check_backup(file: IO[bytes]) -> list[Migration]:
    """Refuse a file that is not a whole backup which this release can open. Return its migrations."""
    # The checksum comes first, or a damaged header might pass for another release's.
    check_whole(file)
    return _migrations(next(read_records(file)), MigrationLoader(None))


def restore(file: IO[bytes], *, progress: Progress = lambda done, total: None) -> None:
    """Put a backup in the place of all that an empty database holds, whole or not at all."""
    _require_empty()
    if check_backup(file) != kept_migrations(MigrationLoader(None).graph.nodes):
        _restore_older(file, progress)
        return
    with write_transaction():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK {', '.join(map(_table, kept_models(apps).values()))} IN EXCLUSIVE MODE")
        _require_empty()
        _load(islice(_reporting(file, progress), 1, None), apps)
        load_presets()
        forget_all()


def replay_upgrade(file: IO[bytes]) -> None:
    """In a blank database, rebuild the release that made this backup, load it, and migrate it to this one."""
    executor = MigrationExecutor(connection)
    if executor.loader.applied_migrations:
        raise _not_empty()
    records = read_records(file)
    applied, nodes = _migrations(next(records), executor.loader), executor.loader.graph.node_map
    # Only the last ones: Django takes a target that an earlier target has passed for an order to go back.
    last = [
        migration
        for migration in applied
        if not any(child.key in applied for child in nodes[migration].children)
    ]
    state = executor.migrate(last)
    with write_transaction():
        _load(records, state.apps)
    call_command("migrate", interactive=False, verbosity=0)


def _reporting(file: IO[bytes], progress: Progress) -> Iterator[Any]:
    """The file's records. Progress is measured in its bytes, since it does not say how many rows it has."""
    size = file.seek(0, os.SEEK_END)
    for number, record in enumerate(read_records(file)):
        if number % BATCH_ROWS == 0:
            progress(file.tell(), size)
        yield record


def _restore_older(file: IO[bytes], progress: Progress) -> None:
    """Migrations cannot be taken back, so they run in another process on a scratch database."""
    with tempfile.TemporaryDirectory() as scratch:
        old, new = Path(scratch, "old"), Path(scratch, "new")
        with old.open("wb") as copy:
            file.seek(0)
            shutil.copyfileobj(file, copy)
        own = {"PARLOUR_DATA": scratch, "DATABASE_URL": "", "DJANGO_SETTINGS_MODULE": "parlour.settings"}
        command = [sys.executable, "-m", "parlour", "upgrade_backup", str(old), str(new)]
        done = subprocess.run(command, env=os.environ | own, capture_output=True, text=True)  # noqa: S603
        if done.returncode:
            detail = _("This backup from an earlier release could not be opened: %(reason)s")
            reason = done.stderr.strip().rpartition("\n")[2]
            raise Refusal(detail % {"reason": reason}, code="damaged_backup", field="file")
        with new.open("rb") as upgraded:
            restore(upgraded, progress=progress)


def _migrations(header: dict[str, Any], loader: MigrationLoader) -> list[Migration]:
    try:
        migrations = kept_migrations((str(app), str(name)) for app, name in header["migrations"])
        is_later = header["version"] > VERSION or is_from_later_release(migrations, loader)
    except (KeyError, TypeError, ValueError) as error:
        raise damaged() from error
    if is_later:
        detail = _("This backup is from a later release. Upgrade Parlour to open it.")
        raise Refusal(detail, code="later_release", field="file")
    return migrations


def _load(records: Iterator[Any], registry: Apps) -> None:
    models = kept_models(registry)
    awaited = dict(models)
    heading: Any = {}

    def section(record: object) -> Any:
        nonlocal heading
        if isinstance(record, dict):
            heading = record
        return heading

    try:
        with _large_cache(), connection.cursor() as cursor:
            # Only where there are rows: the ledger refuses even a DELETE that would find none.
            for model in [model for model in models.values() if model._base_manager.exists()]:
                cursor.execute(f"DELETE FROM {_table(model)}")  # noqa: S608 - our own tables' names.
            for named, rows in groupby(records, section):
                _insert(awaited.pop(named["model"]), named["fields"], islice(rows, 1, None))
            if awaited:
                raise damaged()
            connection.check_constraints()
            for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
                cursor.execute(statement)
    except (KeyError, *BAD_VALUE) as error:
        raise damaged() from error


@contextmanager
def _large_cache() -> Iterator[None]:
    """Random ids touch every page of an index, and SQLite's usual 2 MB would write each out many times."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA cache_size").fetchone()
        cursor.execute(f"PRAGMA cache_size = -{SQLITE_CACHE_KB}")
        try:
            yield
        finally:  # On the driver's connection, since Django refuses queries in a failed transaction.
            connection.connection.execute(f"PRAGMA cache_size = {usual}")


def _insert(model: type[Model], names: list[str], rows: Iterator[Any]) -> None:
    """Insert with plain SQL, since saving a model would stamp it with the present time."""
    by_name = kept_fields(model)
    if sorted(names) != sorted(by_name):
        raise damaged()
    fields = [by_name[name] for name in names]
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    statement = f"INSERT INTO {_table(model)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"  # noqa: S608
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH_ROWS)):
            values = [
                [
                    field.get_db_prep_save(None if value is None else field.to_python(value), cursor.db)
                    for field, value in zip(fields, row, strict=True)
                ]
                for row in batch
            ]
            cursor.executemany(statement, values)


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _require_empty() -> None:
    if not is_empty():
        raise _not_empty()


def _not_empty() -> Refusal:
    detail = _("This database already has accounts, players or matches. Restore into an empty one.")
    return Conflict(detail, code="not_empty")
