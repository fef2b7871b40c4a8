from pathlib import Path

import pytest

from tests.parlour.ops.play import playing
from tests.support.servers import run_parlour
from tools.services import wait_until


def backups_of(server):
    return sorted(Path(server.env["PARLOUR_DATA"]).glob("backups/*.parlour"))


def test_a_backup_made_during_play_opens_on_the_other_database(
    start_server, either_database, postgresql_url, tmp_path
):
    old = start_server(postgresql_url=either_database)
    with playing(old) as play:
        before = {match_id: list(deals) for match_id, deals in play.acknowledged.items()}
        old.run("backup", tmp_path / "club.parlour")

    new = start_server(owner=False, postgresql_url=None if either_database else postgresql_url, start=False)
    new.run("restore", tmp_path / "club.parlour")
    new.run("audit")
    api = new.start().client(old.api.token)
    for match_id, deals in before.items():
        restored = api.read(f"matches/{match_id}/")["deals"]
        assert len(restored) >= len(deals)
        assert restored == old.api.read(f"matches/{match_id}/")["deals"][: len(restored)]
    assert api.write(api.start_match(), "deals", outcome="draw")["version"] == 1

    again = new.run("restore", tmp_path / "club.parlour", check=False)
    assert (again.returncode, again.stderr.count("\n")) == (1, 1)
    assert "Restore into an empty one" in again.stderr


def test_the_embedded_server_backs_up_unasked(start_server):
    server = start_server(postgresql_url=None)
    assert len(wait_until(lambda: backups_of(server))) == 1


def test_it_backs_up_before_migrating_and_this_release_opens_that_backup(start_server):
    old = start_server(postgresql_url=None, start=False)
    old.run("migrate", "knox", "0006")  # A real table of an earlier shape: it has a column since dropped.
    old.run("prepare")
    [backup] = backups_of(old)
    assert backup.name.endswith("-before-upgrade.parlour")

    new = start_server(owner=False, start=False)
    new.run("restore", backup)
    assert new.start().api.read("players/")["results"] == []


def test_a_database_from_a_later_release_is_left_alone(start_server):
    server = start_server(start=False)
    server.shell(
        "from django.db import connection; from django.db.migrations.recorder import MigrationRecorder;"
        "MigrationRecorder(connection).record_applied('matches', '0099_later')"
    )
    with pytest.raises(RuntimeError, match="from a later release"):
        server.start()


def test_the_upgrade_step_refuses_a_database_in_use(start_server, tmp_path):
    server = start_server(start=False)
    server.run("backup", tmp_path / "a")
    done = run_parlour("upgrade_backup", tmp_path / "a", tmp_path / "b", env=server.env, check=False)
    assert "Restore into an empty one" in done.stderr
