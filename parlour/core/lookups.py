"""Reads by id in plain SQL, for saving a deal. The ORM takes longer to write these than to run them."""

from collections.abc import Collection
from typing import TypeVar
from uuid import UUID

from django.db import connection, models

Row = TypeVar("Row", bound=models.Model)


def rows_by_id(model: type[Row], ids: Collection[UUID | str], *, lock: bool = False) -> list[Row]:
    """As `filter(pk__in=ids)`, and with `lock` as `select_for_update(no_key=True)`."""
    if not ids:
        return []
    marks = ", ".join(["%s"] * len(ids))
    locking = "FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    sql = f"SELECT * FROM {model._meta.db_table} WHERE id IN ({marks}) {locking}"  # noqa: S608
    return list(model._default_manager.raw(sql, [stored_id(each) for each in ids]))


def stored_id(row_id: UUID | str | None) -> str | None:
    """SQLite keeps an id without its hyphens, and PostgreSQL reads either form."""
    return None if row_id is None else str(row_id).replace("-", "")
