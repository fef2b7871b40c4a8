from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO

from django.apps.registry import Apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.integrity import check_integrity

from .files import is_backup, whole_or_absent, write_records
from .schema import kept_fields, kept_migrations, kept_models


def dump(file: IO[bytes]) -> None:
    """Write the database as it stood at one moment. Play goes on meanwhile."""
    # A damaged file can lose rows without an error, and such a backup would push out a good one.
    check_integrity()
    with _snapshot():
        loader = MigrationLoader(connection)
        applied = [migration for migration in loader.applied_migrations if migration in loader.graph.nodes]
        header = {
            "release": version("mahjong-parlour"),
            "made_at": timezone.now(),
            "migrations": kept_migrations(applied),
        }
        # Before an upgrade the tables are still the last release's, so this uses the historical models.
        with closing(_records(loader.graph.make_state(applied).apps)) as records:
            write_records(file, header, records)


def dump_to(path: Path) -> None:
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as present:
            if not is_backup(present):
                detail = _("%(path)s exists and is not a backup. Choose another name.")
                raise Refusal(detail % {"path": path}, code="would_overwrite")
    with whole_or_absent(path) as file:
        dump(file)


def _records(registry: Apps) -> Generator[object, None, None]:
    for label, model in kept_models(registry).items():
        fields = list(kept_fields(model))
        yield {"model": label, "fields": fields}
        yield from model._base_manager.order_by("pk").values_list(*fields).iterator(chunk_size=500)


@contextmanager
def _snapshot() -> Iterator[None]:
    """A read-only transaction. On SQLite, `atomic` would hold the write lock for the whole backup."""
    if connection.in_atomic_block:
        yield
        return
    mode = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {mode}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
