"""Years of play, copied from one match inside the database. Through the API it would take hours."""

from django.db import connection, transaction

from parlour.changes.log import record_changes
from parlour.changes.reading import present_cursor
from scoring.leagues.models import Appearance, RatingRun, Result, Score, Win
from scoring.leagues.ratings.rebuild import rebuild_ratings
from scoring.matches.models import Deal, Entry, Match

NEW_ID = {"sqlite": "lower(hex(randomblob(16)))", "postgresql": "gen_random_uuid()"}
NIGHT = {"sqlite": "date(old.day, -copies.nights || ' days')", "postgresql": "old.day - copies.nights"}
MATCHES_A_NIGHT = 20

# For this connection alone. Checking and journalling three million copied rows would take minutes.
IN_A_HURRY = {
    "sqlite": ["PRAGMA journal_mode = OFF", "PRAGMA foreign_keys = OFF", "PRAGMA cache_size = -600000"],
    "postgresql": ["SET session_replication_role = replica"],
}
SETTLE = {"sqlite": ["PRAGMA journal_mode = WAL"], "postgresql": ["VACUUM ANALYZE", "CHECKPOINT"]}


def copy_the_match(*, deals):
    """Copies the only match until this many deals are stored. Ids are random, as real ones are."""
    original, new_id = Match.objects.get(), NEW_ID[connection.vendor]
    copies = deals // original.deals.count() - 1
    _execute(IN_A_HURRY)
    with transaction.atomic(), connection.cursor() as cursor:
        numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {copies})"  # noqa: S608
        rows = f"SELECT {new_id} AS id, 1 + i / {MATCHES_A_NIGHT} AS nights FROM n"  # noqa: S608
        cursor.execute(f"CREATE TEMPORARY TABLE copies AS {numbers} {rows}")
        _copy(cursor, Match, "id", original.pk)
        for model in (Entry, Deal):
            _copy(cursor, model, "match_id", original.pk, id=new_id)
        _copy(cursor, Result, "match_id", original.pk, id="copies.id", day=NIGHT[connection.vendor])
        for model in (Score, Appearance, Win):
            _copy(cursor, model, "result_id", original.result.pk)
        # As if apps had followed it all, and nothing had been pruned.
        record_changes(Deal.objects.all())
        present_cursor()
    assert Deal.objects.count() == deals
    _execute(SETTLE)
    RatingRun.objects.all().delete()
    rebuild_ratings(lambda done, total: None)


def _execute(statements):
    with connection.cursor() as cursor:
        for statement in statements[connection.vendor]:
            cursor.execute(statement)


def _copy(cursor, model, link, original_id, **replaced):
    """Repeats the rows whose `link` is the original's id, once for each copy."""
    table, replaced = model._meta.db_table, replaced | {link: "copies.id"}
    columns = [field.column for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(replaced.get(column, f'old."{column}"') for column in columns)
    rows = f"WITH old AS MATERIALIZED (SELECT * FROM {table} WHERE {link} = %s)"  # noqa: S608
    insert = f"INSERT INTO {table} ({names}) {rows} SELECT {values} FROM copies CROSS JOIN old"  # noqa: S608
    cursor.execute(insert, [original_id.hex])
