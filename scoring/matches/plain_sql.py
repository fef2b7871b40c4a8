"""The writes of every deal. The ORM takes longer to word these statements than the database to run them."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

from parlour.core.trips import send


def insert(row: models.Model) -> None:
    """As `save(force_insert=True)`, for a row that brings its own id."""
    fields = row._meta.concrete_fields
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    _send(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({marks})", row, fields)  # noqa: S608


def update(row: models.Model, attributes: Collection[str]) -> None:
    """As `save(update_fields=attributes)`."""
    fields = [field for field in row._meta.concrete_fields if field.attname in attributes]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    _send(f"UPDATE {row._meta.db_table} SET {changes} WHERE id = %s", row, [*fields, row._meta.pk])  # noqa: S608


def _send(sql: str, row: models.Model, fields: Iterable["models.Field[Any, Any]"]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    send(sql, [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields])
