"""Years of play, copied from one match inside the database. Through the API it would take hours."""

from django.db import connection, transaction

from scoring.leagues.models import Appearance, Result, Score, Win
from scoring.matches.models import Deal, Entry, Match

NEW_ID = {"sqlite": "lower(hex(randomblob(16)))", "postgresql": "gen_random_uuid()"}


def copy_the_match(*, deals):
    """Copies the only match until this many deals are stored. Ids are random, as real ones are."""
    original, new_id = Match.objects.get(), NEW_ID[connection.vendor]
    copies = deals // original.deals.count() - 1
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA cache_size = -400000")
        numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {copies})"  # noqa: S608
        cursor.execute(f"CREATE TEMPORARY TABLE copies AS {numbers} SELECT {new_id} AS id FROM n")  # noqa: S608
        _copy(cursor, Match, "id", original.pk)
        for model in (Entry, Deal):
            _copy(cursor, model, "match_id", original.pk, id=new_id)
        _copy(cursor, Result, "match_id", original.pk, id="copies.id")
        for model in (Score, Appearance, Win):
            _copy(cursor, model, "result_id", original.result.pk)
    assert Deal.objects.count() == deals
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")


def _copy(cursor, model, link, original_id, **replaced):
    """Repeats the rows whose `link` is the original's id, once for each copy."""
    table, replaced = model._meta.db_table, replaced | {link: "copies.id"}
    columns = [field.column for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(replaced.get(column, f'old."{column}"') for column in columns)
    rows = f"WITH old AS MATERIALIZED (SELECT * FROM {table} WHERE {link} = %s)"  # noqa: S608
    insert = f"INSERT INTO {table} ({names}) {rows} SELECT {values} FROM copies CROSS JOIN old"  # noqa: S608
    cursor.execute(insert, [original_id.hex])
