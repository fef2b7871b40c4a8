"""Who may open which page, and where the first page leads."""

from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.urls import reverse

from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, pair, sign_up


@pytest.fixture
def wall(db):
    return pair()


@pytest.fixture
def other_tablet(db):
    return pair(add_table(name="Table 2"))


@pytest.mark.parametrize(
    ("who", "table_page", "score_sheet"),
    [
        ("stranger", 302, 302),
        ("member", 200, 200),
        ("floor_staff", 200, 200),
        ("tablet", 200, 200),
        ("other_tablet", 403, 403),
        ("wall", 403, 200),
    ],
)
def test_access(request, table, match, who, table_page, score_sheet):
    browser = request.getfixturevalue(who).browser

    assert browser.get(reverse("pages:table", args=[table.pk])).status_code == table_page
    assert browser.get(reverse("pages:match", args=[match["id"]])).status_code == score_sheet
    assert browser.get(reverse("pages:calculator")).status_code == 200


@pytest.mark.parametrize("page", ["pages:table", "pages:match"])
def test_an_unknown_id_is_not_found(member, page):
    assert member.browser.get(reverse(page, args=[uuid4()])).status_code == 404


def test_a_device_opens_on_its_own_screen(tablet, wall, table):
    assert tablet.browser.get("/").url == reverse("pages:table", args=[table.pk])
    assert wall.browser.get("/").url == reverse("floor:wall")


def test_members_see_who_plays_and_who_won_and_strangers_see_neither(
    member, stranger, tablet, table, players, match
):
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    tablet.start(table, players)

    page = member.browser.get("/").text

    assert "Mina, Jun, Hana, Leo" in page
    ended = page.partition("Latest results")[2]
    assert ended.index("2,640") < ended.index("2,016") < ended.index("2,000") < ended.index("1,344")
    assert "Mina" not in stranger.browser.get("/").text


def test_the_follow_link_opens_that_match_and_no_other(tablet, stranger, table, players, match):
    link = urlsplit(tablet.post(f"matches/{match['id']}/follow/").json()["url"]).path
    tablet.write(match, "finish")
    rematch = tablet.start(table, players)

    opened = stranger.browser.get(link, follow=True)

    assert (opened.status_code, opened.context["match"].pk.hex) == (200, match["id"].replace("-", ""))
    assert stranger.browser.get(reverse("pages:match", args=[rematch["id"]])).status_code == 302
    assert "Scan the code" in stranger.browser.get(link.replace("/follow/", "/follow/0")).text


def test_a_following_phone_is_led_on_to_a_rematch_and_a_stranger_is_not(
    tablet, client, table, players, match
):
    onward = reverse("pages:rematch", args=[match["id"]])
    tablet.write(match, "finish")
    rematch = tablet.start(table, players, rematch_of=match["id"])
    assert client.get(onward).url.startswith(reverse("members:login"))
    client.get(urlsplit(tablet.post(f"matches/{match['id']}/follow/").json()["url"]).path)

    assert client.get(f"/api/v1/matches/{match['id']}/").json()["rematch"] == rematch["id"]
    assert str(client.get(onward, follow=True).context["match"].pk) == rematch["id"]


def test_only_those_who_may_start_a_match_are_invited_to(member, table):
    assert "Tap to start" in member.browser.get("/").text
    assert "Tap to start" not in sign_up("rules", roles=["rules"]).browser.get("/").text


def test_a_tablet_finds_its_way_back_from_any_page(tablet, member):
    assert ">Our table<" in tablet.browser.get(reverse("pages:calculator")).text
    assert ">Our table<" not in member.browser.get(reverse("pages:calculator")).text


def test_the_first_page_points_to_the_set_up_link_until_there_is_an_owner(request, db, client):
    assert "Open the set-up link" in client.get("/").text
    request.getfixturevalue("owner")
    assert "Open the set-up link" not in client.get("/").text


def test_a_paired_tablet_gets_only_the_translations_that_the_table_uses(tablet, table):
    page = tablet.browser.get(f"/tables/{table.pk}/", headers={"Accept-Language": "ko"}).text
    assert 'src="/language/ko/table.js"' in page
    own, every = (tablet.browser.get(f"/language/{path}.js").text for path in ("ko/table", "ko"))
    assert ("Deal corrected" in own, "Shisen-Sho" in own, "Shisen-Sho" in every) == (True, False, True)
