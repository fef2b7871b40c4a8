from uuid import uuid4

import pytest
from django.urls import reverse

from parlour.members.models import Player
from parlour.members.panels import PLAYER_PANELS
from scoring.leagues.models import Adjustment, League, Merge, Result, Season, Team
from tests.scoring.leagues.secretary import player_id
from tests.support.pages import open_page

PLAIN_SEASON = {
    "name": "Spring",
    "ties": "shared",
    "ranks_by": "net",
    "counting": "sum",
    "net_weight": 1,
    "rank_weight": 1,
}


@pytest.fixture
def submit(staff):
    def post(page, *ids, **typed):
        response = staff.browser.post(reverse(f"leagues:{page}", args=ids), typed, follow=True)
        assert response.status_code == 200
        return response

    return post


def test_a_season_saved_from_its_own_form_is_unchanged(secretary, staff, players):
    season = secretary.season(
        starts="2020-01-01",
        roster=[player_id("Mina")],
        ruleset="classical",
        ranks_by="both",
        rank_points=[1500, 0.5, 0, -1500.5],
        other_rank_points=[[1, 0], [2, 1, 0]],
        net_weight=0.001,
        counting="best",
        best_count=5,
        tie_breaks=["firsts", "net", "lasts", "best_match"],
    )
    before = staff.read(f"seasons/{season}/")
    assert "net score × 0.001" in open_page(staff, reverse("leagues:edit-season", args=[season])).send().text
    assert staff.read(f"seasons/{season}/") == before | {"version": 1}


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"rank_points": "4, 2, 1"}, "rank_points"),
        ({"rank_points": "4 two 1 0"}, "rank_points"),
        ({"rank_points": "NaN 2 1 0"}, "rank_points"),
        ({"rank_points_5": "4, 2, 1, 0"}, "rank_points_5"),
        ({"counting": "best"}, "best_count"),
        ({"ruleset": "riichi"}, "ruleset"),
        ({"tie_break_1": "net", "tie_break_2": "net"}, "__all__"),
    ],
    ids=str,
)
def test_a_mistake_in_a_season_is_shown_at_its_field(submit, typed, field):
    submit("add-league", name="Friday League")
    page = submit("add-season", League.objects.get().pk, **PLAIN_SEASON | typed)
    assert list(page.context["form"].errors) == [field]
    assert not Season.objects.exists()


def test_a_paper_match_is_entered_once_corrected_moved_and_voided(secretary, submit, season):
    typed = {"visit": uuid4(), "player_1": player_id("Mina"), "player_5": player_id("Jun"), "stack": 2000}
    for _click in range(2):
        submit("paper", season, **typed, score_1=2500, score_5=1500)
    assert secretary.column(season, "net") == {"Mina": 500, "Jun": -500}
    result = Result.objects.get().pk
    submit("correct-result", result, **typed, score_1=2500, score_5=1600, unbalanced="on")
    assert secretary.column(season, "net") == {"Mina": 500, "Jun": -400}
    submit("move-result", result, season="")
    assert secretary.standings(season) == []
    assert "Void" in submit("void-result", result).text
    assert not Result.objects.standing().exists()


def test_the_next_paper_match_begins_with_the_same_date_and_stack(submit, season):
    rows = {"player_1": player_id("Mina"), "score_1": 1500, "player_2": player_id("Jun"), "score_2": 2500}
    form = submit("paper", season, date="2020-03-06", stack=2000, another="", **rows).context["form"]
    assert [form[field].value() for field in ("date", "stack", "score_1")] == ["2020-03-06", "2000", None]


def test_teams_penalties_and_closing(secretary, staff, submit, season):
    submit("add-team", season, name="Cranes", members=[player_id("Mina")])
    jun = player_id("Jun")
    open_page(staff, reverse("leagues:edit-team", args=[Team.objects.get().pk])).send(
        name="Tigers", members=[jun]
    )
    submit("adjust", season, player=player_id("Jun"), sign=-1, points=3, reason="Late")
    assert secretary.team_points(season) == {"Tigers": -3}
    submit("close-season", season)
    assert "must reopen it first" in submit("revoke", Adjustment.objects.get().pk).text
    submit("reopen-season", season)
    submit("revoke", Adjustment.objects.get().pk)
    assert secretary.standings(season) == []


def test_a_match_in_play_is_moved(staff, submit, match, season):
    submit("move-match", match["id"], season=season)
    assert staff.read(f"matches/{match['id']}/")["season"]["id"] == season


def test_merging_and_erasing(staff, submit):
    kept, duplicate = player_id("Mina"), player_id("mina")
    assert "mina → Mina" in submit("merge", kept=kept, duplicate=duplicate).text
    assert staff.browser.get(reverse("leagues:player", args=[duplicate])).url.endswith(f"{kept}/")
    submit("unmerge", Merge.objects.get().pk)
    submit("anonymise", player=kept)
    assert Player.objects.filter(name="Mina").exists()
    submit("anonymise", player=kept, is_sure="on")
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Former member", "mina"]


def test_a_row_opens_onto_what_adds_up_to_it(secretary, member, season, finished):
    secretary.paper(season, Jun=0, A=0, B=1, C=-1)
    secretary.paper(season, Hana=1, A=0)
    secretary.do(f"results/{secretary.paper(season, Jun=9, A=0)}/void/")
    page = member.browser.get(reverse("leagues:player-row", args=[season, player_id("Jun")]))
    assert [result.earned for result in page.context["page"]] == [4, 1.5]
    assert secretary.column(season)["Jun"] == 5.5
    assert reverse("pages:match", args=[finished["id"]]) in page.text


def test_the_player_page_has_other_apps_panels(member, players, monkeypatch):
    monkeypatch.setitem(PLAYER_PANELS._entries, "test", lambda request, player: f"<b>{player.name}'s</b>")
    assert "<b>Jun's</b>" in member.browser.get(reverse("leagues:player", args=[players[1].pk])).text


def test_names_stay_text(secretary, staff):
    markup = "</script><img src=x>"
    season = secretary.season(name=markup)
    secretary.team(season, markup, markup)
    secretary.paper(season, **{markup: 1, "B": 0})
    secretary.adjust(season, markup, 1, markup)
    secretary.ratings()
    for name, key in (("season", season), ("desk", season), ("player", player_id(markup))):
        page = staff.browser.get(reverse(f"leagues:{name}", args=[key])).text
        assert "&lt;img" in page
        assert "<img src=x" not in page
