"""Real processes die and disks fill while deals are being written. `playing` checks that none is lost."""

import errno
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path

import httpx
import pytest

from parlour.ops.bodies import MAX_UPLOAD_BYTES
from tests.parlour.ops.play import playing
from tests.support.programs import installed
from tests.support.servers import signed_in
from tools.programs import MissingProgramError
from tools.services import PostgreSQL

KILLS = 10


def health(server):
    response = httpx.get(f"{server.url}/healthz", trust_env=False, timeout=30)
    return response.status_code, response.json()["database"]


def test_kill_9_in_the_middle_of_writes(start_server, either_database):
    server, chance = start_server(postgresql_url=either_database), random.Random(9)
    with playing(server) as play:
        for _ in range(KILLS):
            time.sleep(chance.uniform(0, 0.05))
            server.kill()
            server.start()
            play.wait_for_deals(1)


@pytest.mark.parametrize("ending", ["stop", "crash"])
def test_postgresql_restarted(start_server, postgresql, ending):
    server = start_server(postgresql_url=postgresql.url())
    with playing(server) as play:
        getattr(postgresql, ending)()
        play.wait_until(lambda: play.refusals)
        assert health(server) == (503, "down")
        postgresql.start()
    assert health(server) == (200, "ok")


def test_without_its_database_a_page_and_a_command_say_so(start_server, postgresql):
    server = start_server(postgresql_url=postgresql.url())
    with signed_in(server) as browser:
        postgresql.stop()
        page = browser.get("/admin/")
    assert (page.status_code, page.headers["Retry-After"]) == (503, "2")
    assert "The database is not answering" in page.text
    [line] = server.run("audit", check=False).stderr.splitlines()
    assert line.startswith("The database cannot be used")


@pytest.fixture
def small_disk():
    folder = Path(tempfile.mkdtemp(prefix="parlour-disk-"))
    try:
        mount = ["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", folder]
        with installed():
            if subprocess.run(mount, capture_output=True).returncode:
                raise MissingProgramError("A full disk is made with tmpfs, which takes root on Linux.")
        yield folder
        subprocess.run(["umount", "--lazy", folder], check=True)
    finally:
        folder.rmdir()


def fill_up(disk):
    with (disk / "filler").open("ab", buffering=0) as filler, pytest.raises(OSError, match="space") as caught:  # noqa: PT012
        while True:
            filler.write(bytes(2**20))
    assert caught.value.errno == errno.ENOSPC


def test_a_full_disk_under_sqlite(small_disk, start_server):
    server = start_server(postgresql_url=None, start=False)
    subprocess.run(["cp", "-a", server.env["PARLOUR_DATA"], small_disk], check=True)
    server.env["PARLOUR_DATA"] = str(small_disk / "data")
    with playing(server.start()) as play, signed_in(server) as browser:
        assert "left on the disk" in browser.get("/admin/").text
        fill_up(small_disk)
        play.wait_until(lambda: len(play.refusals) > 5)
        assert {"computer is full" in refusal.json()["detail"] for refusal in play.refusals} == {True}
        assert "computer is full" in browser.get("/admin/").text
        report = browser.get("/healthz")
        assert (report.status_code, report.json()["disk"]) == (503, "full")
        assert server.api.read("matches/")["results"]
        said = server.run("backup", small_disk / "backup", check=False).stderr
        assert re.fullmatch(".*(No space left on the drive|computer is full).*\n", said), said
        assert not list(small_disk.glob("backup*"))
        (small_disk / "filler").unlink()
    assert "Traceback" not in server.log

    server.stop()
    fill_up(small_disk)
    [line] = server.run(*server.command[3:], check=False, timeout=60).stderr.splitlines()
    assert "computer is full" in line


def test_an_upload_that_finds_no_room_is_told_so(small_disk, start_server):
    server = start_server(owner=False, TMPDIR=str(small_disk))
    path = re.findall(r"/setup/\S+", server.log)[-1] + "restore/"
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser:
        token = {"csrfmiddlewaretoken": browser.get(path).cookies["csrftoken"]}
        assert "not a Parlour backup" in browser.post(path, data=token, files={"file": bytes(2**22)}).text
        fill_up(small_disk)
        for size in (2**22, MAX_UPLOAD_BYTES + 1):  # One is read whole first, and the other streamed.
            page = browser.post(path, data=token, files={"file": bytes(size)})
            assert (page.status_code, "computer is full" in page.text) == (503, True)
    assert "Traceback" not in server.log


def test_a_full_disk_under_postgresql(small_disk, start_server):
    with (
        installed(),
        PostgreSQL(within=small_disk) as postgresql,
        playing(start_server(postgresql_url=postgresql.url())) as play,
    ):
        fill_up(small_disk)
        play.wait_until(lambda: len(play.refusals) > 5)
        (small_disk / "filler").unlink()
        # If it was the log that found no room, PostgreSQL has shut itself down.
        postgresql.stop()
        postgresql.start()
