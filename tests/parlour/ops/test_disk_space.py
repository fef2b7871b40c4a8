"""A disk that is nearly full, or that SQLite finds full. `test_faults.py` fills a real one."""

import shutil

import psycopg
import pytest
from django.db import connection

from parlour.api.problems import as_refusal
from parlour.ops import disk

pytestmark = pytest.mark.django_db


def test_overview_warns_well_before_the_disk_is_full(floor_staff, settings):
    assert "left on the disk" not in floor_staff.browser.get("/admin/").text
    settings.PARLOUR_LOW_DISK_MB = 2 * shutil.disk_usage(settings.DATA_FOLDER).total // disk.MB

    is_measured = connection.vendor == "sqlite"
    assert ("left on the disk" in floor_staff.browser.get("/admin/").text) == is_measured
    report = floor_staff.browser.get("/healthz")
    assert (report.status_code, report.json()["disk"]) == (200, "low" if is_measured else "unknown")


def test_sqlites_own_report_of_a_full_disk_is_explained_in_the_console(start_server):
    server = start_server(postgresql_url=None, start=False, LC_ALL="ko_KR.UTF-8", PYTHONUTF8="1")
    fill = """
from django.db import connection
from parlour.core.db import write_transaction
from parlour.members.players import add_player
connection.cursor().execute("PRAGMA max_page_count = 1")
with write_transaction():
    for number in range(5000):
        add_player(name=f"Player {number}")
"""
    [line] = server.run("shell", "--no-imports", "--command", fill, check=False).stderr.splitlines()
    assert "디스크가 가득 차서" in line


def test_postgresqls_report_of_a_full_disk_is_explained(postgresql_url):
    with psycopg.connect(postgresql_url) as database, pytest.raises(psycopg.OperationalError) as caught:
        database.execute("DO $$ BEGIN RAISE disk_full; END $$")
    assert "computer is full" in as_refusal(caught.value).detail
