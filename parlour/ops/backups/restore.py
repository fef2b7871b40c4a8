import os
import shutil
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterator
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

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.members.models import Account, Player
from scoring.matches.models import Match
from scoring.rulesets.presets import load_presets

from .files import VERSION, damaged, read_records
from .schema import Migration, is_from_later_release, kept_fields, kept_migrations, kept_models

BATCH_ROWS = 200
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
    return not (Account.objects.exists() or Player.objects.exists() or Match.objects.exists())


def restore(file: IO[bytes]) -> None:
    """Put a backup in the place of all that an empty database holds, whole or not at all."""
    _require_empty()
    # Once through for the checksum, or a damaged header might pass for another release's.
    deque(read_records(file), maxlen=0)
    records = read_records(file)
    loader = MigrationLoader(None)
    if _migrations(next(records), loader) != kept_migrations(loader.graph.nodes):
        _restore_older(file)
        return
    with write_transaction():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK {', '.join(map(_table, kept_models(apps).values()))} IN EXCLUSIVE MODE")
        _require_empty()
        _load(records, apps)
        load_presets()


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


def _restore_older(file: IO[bytes]) -> None:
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
            restore(upgraded)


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
        with connection.cursor() as cursor:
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


def _insert(model: type[Model], names: list[str], rows: Iterator[Any]) -> None:
    """In plain SQL, since saving a model would stamp it with the present time."""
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
