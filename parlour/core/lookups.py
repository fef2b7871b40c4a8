"""Reads by id in plain SQL, for saving a deal. The ORM takes longer to write these than to run them."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

Row = TypeVar("Row", bound=models.Model)


def rows_by_id(model: type[Row], ids: Collection[UUID | str], *, lock: bool = False) -> list[Row]:
    """As `filter(pk__in=ids)`, and with `lock` as `select_for_update(no_key=True)`."""
    if not ids:
        return []
    marks = ", ".join(["%s"] * len(ids))
    locking = "FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    layout = _layout(model, connections[DEFAULT_DB_ALIAS])
    with connection.cursor() as cursor:
        cursor.execute(f"{layout.select} WHERE id IN ({marks}) {locking}", [stored_id(each) for each in ids])
        rows = layout.convert(cursor.fetchall())
    return [model.from_db(DEFAULT_DB_ALIAS, layout.attributes, row) for row in rows]


class _Layout(NamedTuple):
    select: str
    attributes: list[str]
    convert: Callable[[Any], Iterable[Any]]


@lru_cache(maxsize=64)
def _layout(model: type[models.Model], database: BaseDatabaseWrapper) -> _Layout:
    """What `raw()` works out afresh for each query."""
    fields, table = model._meta.concrete_fields, model._meta.db_table
    columns = ", ".join(f'"{field.column}"' for field in fields)
    compiler = model._default_manager.all().query.get_compiler(connection=database)
    converters = compiler.get_converters([field.get_col(table) for field in fields])
    return _Layout(
        f"SELECT {columns} FROM {table}",  # noqa: S608
        [field.attname for field in fields],
        partial(compiler.apply_converters, converters=converters),
    )


def stored_id(row_id: UUID | str | None) -> str | None:
    """SQLite keeps an id without its hyphens, and PostgreSQL reads either form."""
    return None if row_id is None else str(row_id).replace("-", "")
