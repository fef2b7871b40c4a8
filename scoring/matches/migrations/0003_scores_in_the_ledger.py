"""Stores each deal's scores with its entry, and an entry's changes as a list for any number of players.

It is one transaction, so the ledger is never left without its triggers.
"""

from collections import defaultdict
from itertools import islice

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from ._first_release import recover_scores

MATCHES_A_BATCH = 200
APPEND_ONLY = "The ledger is append-only."
SUM_TO_ZERO = "The changes of an entry must sum to zero."


def unlock_entries(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE matches_entry DISABLE TRIGGER matches_entry_no_update")
        # PostgreSQL will not alter a table whose foreign keys are still waiting to be checked.
        editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    else:
        editor.execute("DROP TRIGGER matches_entry_no_update")
        editor.execute("DROP TRIGGER matches_entry_no_delete")


def fill_changes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    array = "jsonb_build_array" if editor.connection.vendor == "postgresql" else "json_array"
    editor.execute(f"UPDATE matches_entry SET changes = {array}(change_0, change_1, change_2, change_3)")  # noqa: S608


def fill_scores(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    match_model, entry_model, deal_model = (apps.get_model("matches", n) for n in ("Match", "Entry", "Deal"))
    frozen = dict(apps.get_model("matches", "FrozenRules").objects.values_list("pk", "document"))
    database, fields = editor.connection, [entry_model._meta.get_field(name) for name in ("scores", "id")]
    match_ids = iter(list(match_model.objects.order_by("started_at").values_list("pk", flat=True)))
    while batch := list(islice(match_ids, MATCHES_A_BATCH)):
        entries = defaultdict(list)
        columns = ("match", "id", "kind", "target", "entered", "changes")
        for entry in entry_model.objects.filter(match__in=batch).order_by("version").values(*columns):
            entries[entry["match"]].append(entry)
        deals = deal_model.objects.filter(match__in=batch)
        results = {str(pk): result for pk, result in deals.values_list("pk", "result")}
        rows, dealer_stays = [], []
        for match in match_model.objects.filter(pk__in=batch).values("id", "opening", "frozen_rules"):
            rules = frozen[match["frozen_rules"]]
            scores, standing = recover_scores(match["opening"], rules, entries[match["id"]], results)
            rows += [(by_deal, entry_id) for entry_id, by_deal in scores.items()]
            dealer_stays += [deal.id for deal in standing if deal.score["dealer_stays"]]
        with database.cursor() as cursor:
            cursor.executemany(
                "UPDATE matches_entry SET scores = %s WHERE id = %s",
                [[f.get_db_prep_save(v, database) for f, v in zip(fields, row, strict=True)] for row in rows],
            )
            cursor.executemany(
                "UPDATE matches_deal SET dealer_stays = TRUE WHERE id = %s",
                [[fields[1].get_db_prep_save(deal_id, database)] for deal_id in dealer_stays],
            )


def lock_entries(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A CHECK constraint cannot sum a list, so a trigger does."""
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE matches_entry ENABLE TRIGGER matches_entry_no_update")
        editor.execute(
            "CREATE FUNCTION check_changes_sum_to_zero() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "  # noqa: S608
            "IF (SELECT sum(value::numeric) FROM jsonb_array_elements(NEW.changes)) = 0 THEN RETURN NEW; "
            f"END IF; RAISE check_violation USING MESSAGE = '{SUM_TO_ZERO}'; END $$"
        )
        editor.execute(
            "CREATE TRIGGER matches_entry_sums_to_zero BEFORE INSERT ON matches_entry "
            "FOR EACH ROW EXECUTE FUNCTION check_changes_sum_to_zero()"
        )
        return
    for event in ("update", "delete"):
        editor.execute(
            f"CREATE TRIGGER matches_entry_no_{event} BEFORE {event} ON matches_entry "
            f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
        )
    editor.execute(
        "CREATE TRIGGER matches_entry_sums_to_zero BEFORE INSERT ON matches_entry "  # noqa: S608
        "WHEN (SELECT sum(value) FROM json_each(NEW.changes)) IS NOT 0 "
        f"BEGIN SELECT RAISE(ABORT, '{SUM_TO_ZERO}'); END"
    )


class Migration(migrations.Migration):
    dependencies = [("matches", "0002_append_only")]

    # SQLite copies a table for most changes to it, so the large scores are filled in last.
    operations = [
        migrations.RunPython(unlock_entries),
        migrations.AddField(
            "entry",
            "changes",
            models.JSONField(default=list, help_text="What it did to the totals, by position."),
        ),
        migrations.RunPython(fill_changes),
        migrations.RemoveConstraint("entry", "changes_sum_to_zero"),
        *(migrations.RemoveField("entry", f"change_{position}") for position in range(4)),
        migrations.AddField(
            "entry",
            "scores",
            models.JSONField(default=dict, help_text="The `DealScore` of each deal that it scored, by id."),
        ),
        migrations.AddField("deal", "dealer_stays", models.BooleanField(default=False)),
        migrations.RunPython(fill_scores),
        migrations.RunPython(lock_entries),
    ]
