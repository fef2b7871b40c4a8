"""Reads by id in plain SQL, for saving a deal. The ORM takes longer to write these than to run them."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

Row = TypeVar("Row", bound=models.Model)


def locked_row(model: type[Row], row_id: UUID) -> Row | None:
    """As `select_for_update(no_key=True).filter(pk=row_id).first()`."""
    locking = "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    layout = _layout(model, connections[DEFAULT_DB_ALIAS])
    with connection.cursor() as cursor:
        cursor.execute(f"{layout.select} WHERE id = %s {locking}", [stored_id(row_id)])
        rows = layout.convert(cursor.fetchall())
    return next((model.from_db(DEFAULT_DB_ALIAS, layout.attributes, row) for row in rows), None)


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
