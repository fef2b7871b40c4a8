"""Records changes. Call these inside the transaction that makes the change.

A model whose readers depend on one of its columns names that column in `change_scope`. It may give an
expression instead, which only `record_changes` can read. Record a row before deleting it, and both before
and after its scope changes, so that those who lose it are told as well as those who gain it.
"""

from contextlib import suppress
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import F, Model, QuerySet, UUIDField, Value
from django.db.models.functions import Cast

from .models import Change


def record_change(row: Model) -> None:
    scope = getattr(row, "change_scope", None)
    Change.objects.create(kind=str(row._meta.model_name), subject=row.pk, scope=scope and getattr(row, scope))


def record_changes(rows: QuerySet[Any]) -> None:
    """Does in one statement what `record_change` would for each row. An import can have 100,000."""
    scope = getattr(rows.model, "change_scope", None)
    columns = (
        Value(rows.model._meta.model_name),
        F("pk"),
        scope or Cast(Value(None), UUIDField()),
    )
    with suppress(EmptyResultSet), connection.cursor() as cursor:
        select, parameters = rows.order_by().values_list(*columns).query.sql_with_params()
        cursor.execute(f"INSERT INTO {Change._meta.db_table} (kind, subject, scope) {select}", parameters)
