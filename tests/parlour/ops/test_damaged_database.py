"""A real SQLite file is damaged, emptied or lost. Staff are told so, and get their parlour back."""

import os
import pty
import re
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import httpx
import pytest
from django.utils import timezone
from playwright.sync_api import expect

from parlour.ops.backups import automatic
from tests.support.browsers import assert_sound
from tests.support.servers import signed_in
from tools.services import wait_until

KOREAN = {"LC_ALL": "ko_KR.UTF-8", "PYTHONUTF8": "1"}


def backup_name(**age):
    return f"{(timezone.now() - timedelta(**age)).strftime(automatic.STAMP)}.parlour"


@pytest.fixture(scope="module")
def played(start_module_server):
    """A data folder with one deal, and a backup of it from two days ago."""
    server = start_module_server(postgresql_url=None)
    data = Path(server.env["PARLOUR_DATA"])
    match = server.api.write(server.api.start_match(), "deals", outcome="draw")
    [first] = wait_until(lambda: list(data.glob("backups/*.parlour")))
    server.stop()
    first.unlink()
    server.run("backup", data / "backups" / backup_name(days=2))
    with closing(sqlite3.connect(data / "parlour.sqlite3")) as database, database:
        database.execute("DELETE FROM jobs_job")  # So that the next start is due for a backup.
    return data, match


@pytest.fixture
def server(start_server, played):
    """Not started."""
    server = start_server(postgresql_url=None, start=False)
    server.data, server.match = server.folder / "played", played[1]
    shutil.copytree(played[0], server.data)
    server.env["PARLOUR_DATA"] = str(server.data)
    server.file = server.data / "parlour.sqlite3"
    return server


def zero_root_page(file, table="leagues_team"):
    with closing(sqlite3.connect(file)) as database:
        [page] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        [size] = database.execute("PRAGMA page_size").fetchone()
    overwrite(file, (page - 1) * size, bytes(size))


def overwrite(file, offset, data):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


def overwrite_header(file):
    overwrite(file, 0, b"x" * 100)


def cut_in_half(file):
    os.truncate(file, file.stat().st_size // 2)


def health(server):
    try:
        return httpx.get(f"{server.url}/healthz", trust_env=False, timeout=30)
    except httpx.TransportError:
        return None


def assert_has_its_deal(server):
    assert server.api.read(f"matches/{server.match['id']}/")["deals"] == server.match["deals"]


def test_a_zeroed_page_is_reported_everywhere_and_no_good_backup_is_lost(server):
    [good] = server.data.glob("backups/*")
    for days in range(3, 2 + automatic.KEPT_IN_A_FOLDER):
        shutil.copy(good, good.with_name(backup_name(days=days)))
    before = sorted(server.data.glob("backups/*"))
    zero_root_page(server.file)

    server.launch()
    wait_until(lambda: "restore --newest" in server.log)
    report = wait_until(lambda: health(server))
    assert (report.status_code, report.json()["database"]) == (503, "damaged")
    with signed_in(server) as browser:
        assert "The database file is damaged" in browser.get("/admin/").text
        wait_until(lambda: "The database file is damaged" in browser.get("/admin/jobs/").text)
    assert_has_its_deal(server)
    for command in (["audit"], ["backup", good]):
        done = server.run(*command, check=False)
        assert (done.returncode, done.stdout) == (1, "")
        assert done.stderr.startswith(f"The database file {server.file} is damaged.")
    assert f"already running at {server.url}/" in server.run("restore", "--newest", check=False).stderr
    assert sorted(server.data.glob("backups/*")) == before
    assert "Traceback" not in server.log


def test_a_request_that_meets_the_damage_explains_it(server):
    zero_root_page(server.file, "matches_deal")
    server.launch()
    wait_until(lambda: health(server))
    response = server.api.get(f"matches/{server.match['id']}/", headers={"Accept-Language": "ko"})
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert "손상되었습니다" in response.json()["detail"]
    assert "Traceback" not in server.log


@pytest.mark.parametrize("damage", [overwrite_header, cut_in_half])
def test_an_unreadable_file_gets_one_message_whose_command_restores_the_newest_whole_backup(server, damage):
    [good] = server.data.glob("backups/*")
    good.with_name(backup_name(hours=1)).write_bytes(good.read_bytes()[:-20])
    damage(server.file)
    damaged = server.file.read_bytes()

    serve = server.run(*server.command[3:], check=False, stdin=subprocess.DEVNULL)
    assert (serve.returncode, serve.stderr.count("\n")) == (1, 4)
    assert f"2\xa0days old ({good.name})" in serve.stderr
    assert server.run("audit", check=False).stderr == serve.stderr

    subprocess.run(shlex.split(serve.stderr.splitlines()[-1]), env=server.env, check=True)
    assert [path.read_bytes() for path in server.data.glob("damaged-*/parlour.sqlite3")] == [damaged]
    assert_has_its_deal(server.start())


def test_without_a_whole_backup_the_damaged_file_stays_where_it_is(server):
    [backup] = server.data.glob("backups/*")
    cut_in_half(backup)
    overwrite_header(server.file)
    server.env |= KOREAN
    assert "쓸 수 있는 백업이 없습니다" in server.run("restore", "--newest", check=False).stderr
    assert "잘렸거나 손상" in server.run("restore", backup, check=False).stderr
    assert server.file.read_bytes().startswith(b"xxx")


@pytest.mark.parametrize(("answer", "is_restored"), [(b"\n", False), (b"1\n", True)])
def test_serve_in_a_window_asks_whether_to_restore(server, answer, is_restored):
    overwrite_header(server.file)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    server.env |= KOREAN
    server.options["stdin"] = terminal
    try:
        if is_restored:
            assert_has_its_deal(server.start())
        else:
            with pytest.raises(RuntimeError, match="restore --newest"):
                server.start()
    finally:
        os.close(keyboard)
        os.close(terminal)
    assert "1을 입력하고 Enter" in server.log
    assert bool(list(server.data.glob("damaged-*"))) == is_restored


def test_an_emptied_database_is_not_backed_up_over_a_good_file(server):
    [good] = server.data.glob("backups/*")
    before = good.read_bytes()
    os.truncate(server.file, 0)
    assert "The database is empty" in server.run("backup", good, check=False).stderr
    assert {path: path.read_bytes() for path in server.data.glob("backups/*")} == {good: before}


def test_a_missing_database_is_offered_its_backups_by_the_banner_and_the_first_page(server, open_page):
    [backup] = server.data.glob("backups/*")
    server.file.unlink()
    assert f"this computer has backups. The newest is 2\xa0days old ({backup.name})" in server.start().log

    page = open_page(server, re.findall(r"/setup/\S+", server.log)[-1], account=None)
    page.get_by_role("link", name="Get that parlour back").click()
    assert_sound(page)
    page.get_by_role("button", name="Restore the chosen backup").click()

    expect(page.get_by_text("The backup is restored.")).to_be_visible()
    expect(page).to_have_url(re.compile("/login/$"))
    assert_has_its_deal(server)
