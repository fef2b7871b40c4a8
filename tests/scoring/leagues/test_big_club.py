"""Pages stay small however many players a club has, and a member still finds their own row."""

import re

import pytest
from django.urls import reverse

from parlour.members.models import Player
from scoring.leagues.models import Result
from scoring.leagues.pages import ranking_pages
from tests.support.pages import open_page

RANKINGS = ["season", "ratings"]


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(ranking_pages, "RANKS_A_PAGE", 3)


def url(name, season):
    return reverse(f"leagues:{name}", args=[season] if name == "season" else [])


def names(response):
    return re.findall(r'<a href="[^"]*/players/[^"]*">([^<]+)</a>', response.text)


@pytest.mark.parametrize("name", RANKINGS)
def test_a_ranking_is_paged_and_searched(secretary, member, name):
    season = secretary.season()
    secretary.paper(season, Ara=5, Bom=4, Chan=3, Dal=2, 김민수=1)
    secretary.ratings()
    pages = [member.browser.get(url(name, season), query) for query in ({}, {"page": 2}, {"page": "x"})]
    assert list(map(names, pages)) == [["Ara", "Bom", "Chan"], ["Dal", "김민수"], ["Ara", "Bom", "Chan"]]
    found = member.browser.get(url(name, season), {"q": "ㅁㅅ"})
    assert (names(found), found.context["page"][0].rank) == (["김민수"], 5)
    assert "Nobody here has that name" in member.browser.get(url(name, season), {"q": "Zoe"}).text


@pytest.mark.parametrize("name", RANKINGS)
def test_one_link_leads_a_member_to_their_own_row(secretary, member, name):
    season, own = secretary.season(), member.read("me/")["player"]["name"]
    secretary.paper(season, Ara=5, Bom=4, Chan=3, **{own: 2})
    secretary.ratings()
    link = re.search(r'href="(\S+)#own"', member.browser.get(url(name, season)).text)[1]
    assert own in re.search(r'(?s)id="own">.*?</tr>', member.browser.get(url(name, season) + link).text)[0]


def test_a_penalty_is_listed_beside_its_players_page(secretary, member):
    season = secretary.season()
    secretary.paper(season, Ara=5, Bom=4, Chan=3, Dal=2)
    secretary.adjust(season, "Dal", -1, "Came late")
    pages = [member.browser.get(url("season", season), {"page": number}) for number in (1, 2)]
    assert ["Came late" in page.text for page in pages] == [False, True]


def test_no_form_grows_with_the_list_of_players(secretary, staff):
    season = secretary.season()
    team, result = secretary.team(season, "Red", "Ara"), secretary.paper(season, Ara=1, Bom=-1)
    forms = {"paper": [season], "edit-season": [season], "adjust": [season], "edit-team": [team]}
    forms |= {"correct-result": [result], "merge": [], "anonymise": []}

    def sizes():
        return [
            len(staff.browser.get(reverse(f"leagues:{name}", args=ids)).text) for name, ids in forms.items()
        ]

    before = sizes()
    Player.objects.bulk_create(Player(name=f"Member {number}") for number in range(20))
    assert sizes() == before


def test_a_stale_correction_keeps_a_colleagues_change_of_player(secretary, staff, players):
    season = secretary.season()
    path = reverse("leagues:correct-result", args=[secretary.paper(season, Mina=1, Jun=-1)])
    first, second = open_page(staff, path), open_page(staff, path)
    first.send(player_2="hana")
    merged = second.send(score_1=2, score_2=-2)
    assert (merged.value("player_2"), Result.objects.get().version) == ("Hana", 1)
    merged.send()
    assert secretary.column(season) == {"Mina": 2, "Hana": -2}
