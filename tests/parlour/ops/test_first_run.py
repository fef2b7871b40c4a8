import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from playwright.sync_api import expect

from parlour.club.selectors import current_club
from parlour.members.accounts import create_owner, has_owner
from parlour.ops.first_run import renew_setup_path
from scoring.rulesets.selectors import current_version
from scoring.tables.models import Table
from tests.parlour.ops.backups import backup_of
from tests.support.browsers import assert_sound
from tests.support.servers import OWNER

ANSWERS = OWNER | {"name": "Jade Room", "time_zone": "Europe/London", "tables": 3, "stack": 2000, "fan": 5}


@pytest.fixture
def link(db):
    return renew_setup_path()


@pytest.mark.parametrize(
    ("stack", "fan", "limit", "limit_fan", "half_limit_fan"),
    [
        (1000, 4, 500, 4, None),
        (1000, 5, 500, 5, None),
        (2000, 4, 1000, 4, None),
        (2000, 5, 1000, 5, None),
        (4000, 4, 2000, 6, 4),
        (4000, 5, 2000, 6, 5),
    ],
)
def test_the_answers_become_the_rules_of_every_table(
    client, link, stack, fan, limit, limit_fan, half_limit_fan
):
    response = client.post(link, ANSWERS | {"stack": stack, "fan": fan})

    tables = list(Table.objects.all())
    assert [table.name for table in tables] == ["Table 1", "Table 2", "Table 3"]
    assert response.url == f"/tables/{tables[0].pk}/"
    assert (current_club().name, current_club().time_zone) == ("Jade Room", "Europe/London")
    for table in tables:
        assert (table.overrides, table.ruleset.is_preset) == ({}, fan == 5)
        caps = current_version(table.ruleset.key).rules.settings
        assert (caps.starting_stack, caps.limit) == (stack, limit)
        assert (caps.limit_fan, caps.half_limit_fan) == (limit_fan, half_limit_fan)


def test_the_link_is_spent_by_setting_up_and_not_by_looking(client, link):
    assert [client.get(link).status_code for _ in range(2)] == [200, 200]
    client.post(link, ANSWERS)
    again = client.post(link, ANSWERS | {"username": "second"})
    assert again.status_code == 400
    assert "already set up" in again.text
    assert renew_setup_path() == ""


def test_a_double_tap_on_set_up_ends_signed_in_with_one_parlour(client, link):
    Client().post(link, ANSWERS)  # The browser drops the first answer, and its cookie.
    assert client.post(link, ANSWERS).status_code == 302
    assert (client.get("/admin/").status_code, Table.objects.count()) == (200, 3)


def test_a_second_tap_on_restore_leads_to_signing_in(client, db):
    data, _rows = backup_of(lambda: create_owner(**OWNER))
    path = f"{renew_setup_path()}restore/"
    answers = [client.post(path, {"file": SimpleUploadedFile("a.parlour", data)}) for _ in range(2)]
    assert [answer.url for answer in answers] == ["/login/"] * 2


@pytest.mark.parametrize("page", ["", "restore/"])
def test_a_new_start_or_an_owner_ends_the_link(client, link, page):
    newer = renew_setup_path()
    assert "out of date" in client.get(link + page).text
    create_owner(**OWNER)
    assert client.get(newer + page).status_code == 400


@pytest.mark.parametrize(
    ("field", "value"),
    [("password", "password"), ("username", "a b"), ("tables", 10**9), ("stack", 3000), ("name", "\u202e")],
)
def test_a_bad_answer_is_named_and_keeps_the_link(client, link, field, value):
    response = client.post(link, ANSWERS | {field: value})
    assert list(response.context["form"].errors) == [field]
    assert (has_owner(), Table.objects.count(), current_club().name) == (False, 0, "Parlour")
    assert client.post(link, ANSWERS).status_code == 302


def test_a_foreign_file_is_refused_and_keeps_the_link(client, link):
    response = client.post(f"{link}restore/", {"file": SimpleUploadedFile("a.parlour", b"name,score")})
    assert "not a Parlour backup" in response.text
    assert client.get(link).status_code == 200


def setup_link(server):
    return re.findall(r"http://\S+/setup/\S+", server.log)[-1]


def test_the_printed_link_leads_to_table_one(start_server, open_page):
    server = start_server(owner=False)
    page = open_page(server, setup_link(server), account=None, timezone_id="America/Toronto")
    expect(page.get_by_label("Time zone")).to_have_value("America/Toronto")
    assert_sound(page)

    page.get_by_label("Name of the parlour").fill("Jade Room")
    page.get_by_label("Username").fill(OWNER["username"])
    page.get_by_label("Password").fill(OWNER["password"])
    page.get_by_role("button", name="Open the parlour").click()

    expect(page).to_have_title(re.compile("Table 1.*Jade Room"))


def test_the_owner_downloads_a_backup_and_a_new_computer_opens_it(start_server, open_page):
    old, new = start_server(), start_server(owner=False)
    match = old.api.write(old.api.start_match(), "deals", outcome="draw")
    page = open_page(old, "/admin/backups/")
    assert_sound(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a backup now").click()
    assert download.value.suggested_filename.endswith(".parlour")

    page = open_page(new, setup_link(new), account=None, language="ko")
    page.get_by_role("link", name="백업에서 복원하기").click()
    assert_sound(page)
    page.get_by_label("백업 파일").set_input_files(download.value.path())
    page.get_by_role("button", name="이 백업 복원하기").click()

    expect(page.get_by_text("백업을 복원했습니다.")).to_be_visible()
    assert new.api.read(f"matches/{match['id']}/")["deals"] == match["deals"]
