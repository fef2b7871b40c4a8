"""A stranger, a tablet, a member and staff of another group meet every route and page."""

from uuid import uuid4

import pytest
from django.urls import reverse

from scoring.leagues import urls
from tests.scoring.leagues.secretary import player_id

OF_A_SEASON = ["", "standings/", "team-standings/", "chart/", "events/"]
FOR_MEMBERS = ["ratings/", "ratings/events/", "records/", "players/{}/statistics/"]
WRITES = {
    "post": "leagues/ seasons/ seasons/{}/close/ seasons/{}/reopen/ teams/ adjustments/ "
    "results/ results/{}/correct/ results/{}/void/ results/{}/season/ matches/{}/season/ merges/ "
    "players/{}/anonymise/ adjustments/{}/revoke/",
    "patch": "leagues/{}/ seasons/{}/ teams/{}/",
    "delete": "leagues/{}/ seasons/{}/ teams/{}/ merges/{}/",
    "get": "merges/ merges/suggested/",
}
LISTS = ["leagues/", "seasons/", "teams/", "adjustments/", "results/"]


def filled(secretary, **terms):
    season = secretary.season(**terms)
    team = secretary.team(season, "Cranes", "Mina")
    secretary.paper(season, Mina=1, Jun=0)
    secretary.adjust(season, "Mina", 1)
    return season, team


def pages_of(season, team):
    return [
        reverse("leagues:season", args=[season]),
        reverse("leagues:matches", args=[season]),
        reverse("leagues:player-row", args=[season, player_id("Mina")]),
        reverse("leagues:team-row", args=[season, team]),
    ]


@pytest.mark.parametrize("is_public", [True, False])
def test_strangers_read_public_leagues_alone(secretary, stranger, tablet, member, is_public):
    season, team = filled(secretary, is_public=is_public)
    secretary.paper(None, Mina=1, Jun=0)
    for caller, may in ((stranger, is_public), (tablet, True), (member, True)):
        assert {caller.get(f"seasons/{season}/{path}").status_code for path in OF_A_SEASON} == {
            200 if may else 401
        }
        assert {caller.browser.get(url).status_code for url in pages_of(season, team)} == {
            200 if may else 302
        }
        assert ("Friday League" in caller.browser.get(reverse("leagues:index")).text) == may
    for caller, count in ((stranger, int(is_public)), (tablet, 1)):
        assert {len(caller.read(path)["results"]) for path in LISTS} == {count}
    assert len(member.read("results/")["results"]) == 2


def test_an_unknown_id_tells_a_stranger_nothing(stranger, member):
    paths = [f"{path}{uuid4()}/" for path in LISTS] + [f"seasons/{uuid4()}/standings/"]
    assert {(stranger.get(path).status_code, member.get(path).status_code) for path in paths} == {(401, 404)}


def test_ratings_and_statistics_are_for_members(stranger, tablet, member):
    mina = player_id("Mina")
    pages = [reverse("leagues:ratings"), reverse("leagues:records"), reverse("leagues:player", args=[mina])]
    for caller, status in ((stranger, 401), (tablet, 403), (member, 200)):
        assert {caller.get(path.format(mina)).status_code for path in FOR_MEMBERS} == {status}
        assert {caller.browser.get(url).status_code == 200 for url in pages} == {status == 200}


def test_only_league_staff_write(stranger, tablet, member, floor_staff):
    for caller, status in ((stranger, 401), (tablet, 403), (member, 403), (floor_staff, 403)):
        for method, paths in WRITES.items():
            for path in paths.split():
                response = getattr(caller.client, method)(f"/api/v1/{path.format(uuid4())}")
                assert response.status_code == status, (method, path)


@pytest.mark.parametrize("route", urls.staff_pages + urls.people_pages, ids=lambda route: route.name)
def test_only_league_staff_reach_their_pages(staff, floor_staff, route):
    url = reverse(f"leagues:{route.name}", args=[uuid4() for _ in route.pattern.converters])
    assert {floor_staff.browser.get(url).status_code, floor_staff.browser.post(url).status_code} - {405} == {
        403
    }
    assert {staff.browser.get(url).status_code, staff.browser.post(url).status_code} <= {200, 302, 404, 405}
