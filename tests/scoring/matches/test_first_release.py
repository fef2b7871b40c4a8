"""The first release's deals get their scores into the ledger, whatever the engine has become.

`edited-0.1.0.parlour` is a backup by that release, of made-up matches with every kind of edit to a deal.
"""

from io import BytesIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection

from parlour.ops.backups.files import read_records, write_records
from parlour.ops.backups.restore import replay_upgrade
from scoring.matches.audit import faults_in, rescored_in
from scoring.matches.models import Deal, Entry, Match
from tests.conftest import sign_up, totals
from tools.snapshots import FOLDER

pytestmark = pytest.mark.django_db(transaction=True)

DEMO, EDITED = FOLDER / "demo-0.1.0.parlour", Path(__file__).with_name("edited-0.1.0.parlour")


class Backup:
    def __init__(self, path):
        with path.open("rb") as file:
            self.header, *records = read_records(file)
        self.tables = {}
        for record in records:
            if isinstance(record, dict):
                fields, rows = self.tables[record["model"]] = record["fields"], []
            else:
                rows.append(dict(zip(fields, record, strict=True)))
        self.deals, self.entries = (self.tables[f"matches.{name}"][1] for name in ("deal", "entry"))
        self.results = {deal["id"]: deal["result"] for deal in self.deals}

    def upgrade(self):
        """Empties the database, loads the backup into the first release's tables, and migrates them."""
        if connection.vendor == "postgresql":
            connection.cursor().execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        else:
            connection.close()
            Path(connection.settings_dict["NAME"]).unlink()
        records, file = [], BytesIO()
        for model, (fields, rows) in self.tables.items():
            records += [{"model": model, "fields": fields}, *(list(row.values()) for row in rows)]
        write_records(file, self.header, records)
        replay_upgrade(file)


def stored_results():
    return {str(deal.pk): deal.result for deal in Deal.objects.all()}


def test_the_demo_club_is_audited_repaired_and_edited_under_a_changed_engine(change_the_engine, capsys):
    change_the_engine()
    backup = Backup(DEMO)
    backup.upgrade()
    assert [fault for match in Match.objects.all() for fault in faults_in(match.pk)] == []

    Deal.objects.all().delete()
    call_command("audit", "--repair")
    assert stored_results() == backup.results
    assert "would be scored differently today" in capsys.readouterr().out

    staff = sign_up("upgrader", is_owner=True)
    match_id = next(m.pk for m in Match.objects.filter(status="playing") if any(rescored_in(m.pk)))
    match = staff.read(f"matches/{match_id}/")
    last, undone = match["deals"][-1], staff.write(match, "undo")
    for seat, position in last["positions"].items():
        assert totals(undone)[position] == totals(match)[position] - last["net"][seat]

    match = staff.play(undone, last["entered"])
    for listed in list(rescored_in(match_id)):
        deal = match["deals"][listed.number - 1]
        match = staff.write(match, f"deals/{deal['id']}/correct", **deal["entered"])
    assert [*faults_in(match_id), *rescored_in(match_id)] == []


def test_edited_matches_and_damaged_rows_are_upgraded_without_the_engine(monkeypatch, capsys):
    backup = Backup(EDITED)
    kinds = {entry["kind"] for entry in backup.entries}
    assert kinds >= {"deal", "undo", "correct", "strike", "insert", "dealer", "swap", "substitute"}
    void = {match["id"] for match in backup.tables["matches.match"][1] if match["status"] == "void"}
    wins = [deal for deal in backup.deals if deal["entered"].get("winner") and deal["match_id"] not in void]
    missing, emptied, altered = damaged = wins[:3]
    backup.deals.remove(missing)
    emptied["result"], altered["result"] = {}, wins[3]["result"]

    with monkeypatch.context() as patch:
        patch.delattr("scoring.engine.scored_deal.count_and_score")
        backup.upgrade()
    faulty = {str(match.pk) for match in Match.objects.all() if any(faults_in(match.pk))}
    assert faulty == {deal["match_id"] for deal in damaged}

    call_command("audit", "--repair")
    found = stored_results()
    assert {key: found[key]["net"] for key in found} == {k: r["net"] for k, r in backup.results.items()}
    assert {key for key in found if found[key] != backup.results[key]} == {deal["id"] for deal in damaged}
    assert "scored differently today: 3." in capsys.readouterr().out
    with pytest.raises(IntegrityError, match="append-only"):
        Entry.objects.update(reason="changed")

    staff, deal = sign_up("upgrader", is_owner=True), emptied
    match = staff.read(f"matches/{deal['match_id']}/")
    staff.write(match, f"deals/{deal['id']}/correct", **deal["entered"])
    assert stored_results()[deal["id"]] == backup.results[deal["id"]]


def test_a_broken_ledger_or_a_lost_season_does_not_stop_the_upgrade():
    backup = Backup(EDITED)
    correction = next(entry for entry in backup.entries if entry["kind"] == "correct")
    correction["target"] = backup.tables["matches.match"][1][0]["season_id"] = correction["id"]
    backup.upgrade()

    assert [str(m.pk) for m in Match.objects.all() if any(faults_in(m.pk))] == [correction["match_id"]]
    assert not Match.objects.exclude(season=None).exists()
