"""Every form and route that stores something is sent twice, stores it once, and tells the change feed."""

from functools import cache
from uuid import uuid4

import pytest
from drf_spectacular.generators import SchemaGenerator

from tests.resending.cases import FORMS, POSTS, Club, everything_stored
from tests.support.feed import followed_by
from tests.support.pages import open_page

pytestmark = pytest.mark.django_db


@cache
def schema():
    return SchemaGenerator().get_schema(public=True)


def takes_an_id(route):
    content = schema()["paths"][f"/api/v1/{route}"]["post"].get("requestBody", {}).get("content", {})
    names = [media["schema"].get("$ref", "").rpartition("/")[2] for media in content.values()]
    return any(
        "id" in schema()["components"]["schemas"][name].get("properties", {}) for name in names if name
    )


def post(club, path, body):
    files = [value for value in body.values() if hasattr(value, "seek")]
    for file in files:
        file.seek(0)
    return club.owner.post(path, body, format="multipart" if files else "json")


@pytest.mark.parametrize("name", FORMS)
def test_a_form_sent_twice_is_stored_once(name):
    club = Club()
    path, typed = FORMS[name](club)
    page, before = open_page(club.owner, path), everything_stored()

    with followed_by(club.owner):
        first = page.send_to(name, typed)
    stored = everything_stored()
    second = page.send_to(name, typed)

    assert stored != before, first.text
    assert everything_stored() == stored
    assert (second.path, second.errors) == (first.path, {})
    assert "notice error" not in second.response.text


@pytest.mark.parametrize("route", POSTS)
def test_a_post_sent_twice_is_stored_once(route):
    club = Club()
    path, body = POSTS[route](club)
    body = {"id": str(uuid4())} | body if takes_an_id(route) else body
    assert club.owner
    before = everything_stored()

    with followed_by(club.owner):
        first = post(club, path, body)
    stored = everything_stored()
    second = post(club, path, body)

    assert first.status_code in (200, 201), first.json()
    assert stored != before
    assert second.status_code == 200, second.json()
    assert everything_stored() == stored
    assert second.json().keys() == first.json().keys()
    assert second.json().get("id") == first.json().get("id")


def test_what_a_post_stores_has_the_clients_id(owner):
    made = str(uuid4())
    assert owner.create("tables/", id=made, name="Window")["id"] == made


def test_a_repeat_shows_the_thing_as_it_is_now(owner):
    body = {"id": str(uuid4()), "name": "Sora"}
    owner.patch(f"players/{owner.create('players/', **body)['id']}/", {"name": "Sorah"})
    assert owner.post("players/", body).json()["name"] == "Sorah"


def test_an_id_cannot_be_used_for_something_else(owner, table):
    made = owner.create("tables/", id=str(uuid4()), name="Window")["id"]
    for path, used in (("tables/", made), ("players/", made), ("tables/", str(table.pk))):
        assert owner.post(path, {"id": used, "name": "Door"}).json()["code"] == "id_reused"


def test_a_refused_post_does_not_use_up_its_id(owner):
    body = {"id": str(uuid4()), "name": "Window"}
    assert owner.post("tables/", body | {"preset": "unknown"}).status_code == 400
    assert owner.post("tables/", body).status_code == 201


def test_a_form_opened_anew_is_stored_again(owner):
    for _ in range(2):
        open_page(owner, "/admin/rules/shanghai/copy/").send(name_en="Ours", name_ko="우리")
    assert [row["name"] for row in owner.read("rulesets/")["results"][:2]] == ["Ours", "Ours (2)"]


def test_a_button_that_was_refused_works_when_it_is_pressed_again(owner, table):
    owner.create("rulesets/", key="ours", name={"en": "Ours"})
    page = open_page(owner, "/admin/rules/ours/")
    owner.patch(f"tables/{table.pk}/", {"preset": "ours"})
    assert "while they are used at: Table 1" in page.send_to("admin:ruleset-delete").text

    owner.patch(f"tables/{table.pk}/", {"is_retired": True})
    assert "“Ours” is deleted." in page.send_to("admin:ruleset-delete").text
