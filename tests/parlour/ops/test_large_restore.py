"""The first-run page takes a backup beyond the limit of other uploads, and shows how far it has come."""

import gzip
import io
import re
import socket
from contextlib import suppress

import httpx
import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from parlour.api.problems import as_refusal
from parlour.core.errors import Refusal
from parlour.members.players import add_player
from parlour.ops import restore_status
from parlour.ops.backups.restore import restore
from parlour.ops.bodies import MAX_BACKUP_BYTES, MAX_UPLOAD_BYTES
from parlour.ops.first_run import renew_setup_path
from tests.parlour.ops.backups import backup_of


def restore_path(server):
    return re.findall(r"/setup/\S+", server.log)[-1] + "restore/"


def test_a_backup_over_the_limit_of_other_uploads_is_restored(start_server, open_page, tmp_path):
    old, new = start_server(), start_server(owner=False)
    match = old.api.write(old.api.start_match(), "deals", outcome="draw")
    old.run("backup", tmp_path / "club.parlour")
    # Spaces after the header, stored uncompressed, make the file large and leave it quick to load.
    header, rest = gzip.decompress((tmp_path / "club.parlour").read_bytes()).split(b"\n", 1)
    large = gzip.compress(header + b" " * MAX_UPLOAD_BYTES + b"\n" + rest, compresslevel=0)
    (tmp_path / "large.parlour").write_bytes(large)
    (tmp_path / "cut.parlour").write_bytes(large[:-100])
    with (tmp_path / "huge.parlour").open("wb") as huge:
        huge.truncate(MAX_BACKUP_BYTES + 1)

    page = open_page(new, restore_path(new), account=None)
    for name, outcome in [("huge", "the limit is 1.0"), ("cut", "cut off"), ("large", "backup is restored")]:
        page.get_by_label("Backup file").set_input_files(tmp_path / f"{name}.parlour")
        page.get_by_role("button", name="Restore this backup").click()
        expect(page.get_by_text(outcome)).to_be_visible()
    page.wait_for_timeout(1000)  # A last poll follows the answer, and must not go to the next page's address.
    # A tag from before the restore is void, since versions that were lost may be given out again.
    path = f"matches/{match['id']}/"
    restored = new.api.get(path, headers={"If-None-Match": old.api.get(path).headers["ETag"]})
    assert (restored.status_code, restored.json()["deals"]) == (200, match["deals"])


def test_a_page_that_loses_the_answer_still_follows_the_restore_to_its_end(start_server, open_page, tmp_path):
    start_server(start=False).run("backup", tmp_path / "club.parlour")
    server = start_server(owner=False)
    page = open_page(server, restore_path(server), account=None, allow=["ERR_FAILED"])
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as other:
        token = {"csrfmiddlewaretoken": other.get(restore_path(server)).cookies["csrftoken"]}
        other.post(restore_path(server), data=token, files={"file": (tmp_path / "club.parlour").read_bytes()})

    page.route("**/restore/", lambda route: route.abort())
    page.get_by_label("Backup file").set_input_files(tmp_path / "club.parlour")
    page.get_by_role("button", name="Restore this backup").click()
    expect(page).to_have_url(re.compile("/login/$"))


def test_only_a_working_link_may_send_so_much_and_none_may_send_more(start_server):
    server = start_server(owner=False)
    for path, length in [
        ("/setup/wrong/restore/", MAX_UPLOAD_BYTES + 1),
        ("/login/", MAX_UPLOAD_BYTES + 1),
        (restore_path(server), MAX_BACKUP_BYTES + 1),
    ]:
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n"
        with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
            connection.sendall(f"{head}Content-Type: multipart/form-data; boundary=x\r\n\r\n".encode())
            assert connection.recv(12) == b"HTTP/1.1 413"
    assert httpx.post(server.url + restore_path(server), data={"a": 1}, trust_env=False).status_code == 403


@pytest.mark.django_db
def test_progress_is_reported_while_rows_are_loaded():
    data, _rows = backup_of(lambda: [add_player(name=f"Player {number}") for number in range(600)])
    reports = []
    restore(io.BytesIO(data), progress=lambda done, total: reports.append(done / total))
    assert len(reports) > 2
    assert reports == sorted(reports)
    assert 0 < reports[0] < reports[-1] <= 1


@pytest.mark.django_db
def test_a_page_opened_during_a_restore_follows_it_and_cannot_start_another(client):
    path = f"{renew_setup_path()}restore/"
    with suppress(Refusal), restore_status.tracked(path.split("/")[2]) as progress:
        progress(3, 4)
        assert client.get(path).context["is_running"]
        assert client.get(f"{path}status/").json() == {"state": "running", "percent": 75, "error": ""}
        assert client.get("/setup/another/restore/status/").json()["state"] == "idle"
        assert "already being restored" in client.post(path, {"file": io.BytesIO(b"x")}).text
        assert "being restored" in as_refusal(OperationalError("Timed out.")).detail
        raise Refusal("Cut off.")
    assert client.get(f"{path}status/").json() == {"state": "failed", "percent": 75, "error": "Cut off."}


@pytest.mark.django_db
def test_only_an_offered_backup_can_be_chosen(client):
    response = client.post(f"{renew_setup_path()}restore/", {"backup": "../secret-key"})
    assert list(response.context["stored_form"].errors) == ["backup"]
