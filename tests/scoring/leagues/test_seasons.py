"""Which matches a season takes, and what closing it means."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.urls import reverse

from parlour.club.selectors import club_day
from scoring.matches.audit import rebuild
from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.leagues.secretary import player_id, refusal
from tests.support.pages import open_page


def start(caller, table, players, **body):
    return caller.post("matches/", {"table": str(table.pk), "players": [str(p.pk) for p in players]} | body)


def admitting(caller, table, players):
    ids = ",".join(str(player.pk) for player in players)
    return [row["id"] for row in caller.read(f"seasons/admitting/?table={table.pk}&players={ids}")["results"]]


def test_a_match_joins_the_one_season_that_admits_it(secretary, tablet, table, players):
    today, roster = str(club_day()), [str(player.pk) for player in players]
    season = secretary.season(starts=today, ends=today, ruleset="shanghai", roster=roster)
    assert admitting(tablet, table, players) == admitting(tablet, table, []) == [season]
    assert tablet.start(table, players)["season"]["id"] == season


def test_with_two_seasons_to_choose_from_it_is_a_friendly(secretary, season, tablet, table, players):
    secretary.season()
    assert len(admitting(tablet, table, players)) == 2
    assert tablet.start(table, players)["season"] is None


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        (lambda: {"starts": str(club_day() + timedelta(1))}, "has not begun"),
        (lambda: {"ends": str(club_day() - timedelta(1))}, "is over"),
        (lambda: {"ruleset": "classical"}, "other rules"),
        (lambda: {"roster": [player_id(name) for name in ("Mina", "Jun", "Hana")]}, "Leo"),
    ],
)
def test_a_season_says_why_it_does_not_admit_a_match(secretary, tablet, table, players, terms, why):
    season = secretary.season(**terms())
    assert admitting(tablet, table, players) == []
    response = start(tablet, table, players, season=season)
    assert refusal(response) == (400, "not_admitted")
    assert why in response.json()["detail"]
    assert tablet.start(table, players)["season"] is None


@pytest.mark.parametrize("query", ["players=mina", "table=1x", "players=" + ",".join(["0" * 32] * 7)])
def test_a_bad_question_of_admission_is_refused(tablet, query):
    assert tablet.get(f"seasons/admitting/?{query}").status_code == 400


def test_staff_move_a_friendly_in_and_out(secretary, season, tablet, table, players):
    match = tablet.write(tablet.play(tablet.start(table, players, season=None), WORKED_DEAL), "finish")
    assert secretary.standings(season) == []
    secretary.do(f"matches/{match['id']}/season/", season=season)
    assert secretary.column(season)["Jun"] == 4
    (result,) = secretary.api.read(f"results/?match={match['id']}")["results"]
    secretary.do(f"results/{result['id']}/season/", season=None)
    assert secretary.standings(season) == []
    assert tablet.read(f"matches/{match['id']}/")["season"] is None


def test_a_match_too_short_does_not_count(secretary, season, staff, finished):
    staff.patch(f"seasons/{season}/", {"min_deals": 2})
    secretary.paper(season, A=1, B=0)
    assert list(secretary.column(season)) == ["A", "B"]
    assert [result["counts"] for result in staff.read("results/")["results"]] == [False, True]
    staff.write(staff.play(staff.write(finished, "resume"), tsumo("E")), "finish")
    assert secretary.column(season)["Jun"] == 4


def test_a_closed_season_refuses_every_change(secretary, staff, season, finished, table, players):
    paper, penalty = secretary.paper(season, A=1, B=0), secretary.adjust(season, "A", -1)
    friendly, team = secretary.paper(None, A=1, B=0), secretary.team(season, "Cranes", "A")
    secretary.do(f"seasons/{season}/close/")
    before, scores, deal = secretary.standings(season), secretary.scores(A=0, B=9), finished["deals"][0]["id"]
    attempts = [
        staff.send(finished, "undo"),
        staff.send(finished, "void", reason="Never happened"),
        staff.send(finished, f"deals/{deal}/correct", reason="Wrong winner", **tsumo("N")),
        staff.post(f"matches/{finished['id']}/season/", {"season": None}),
        start(staff, table, players, season=season),
        staff.post("results/", {"season": season, "scores": scores}),
        staff.post(f"results/{paper}/correct/", {"scores": scores}),
        staff.post(f"results/{paper}/void/"),
        staff.post(f"results/{friendly}/season/", {"season": season}),
        staff.post("adjustments/", {"season": season, "player": player_id("A"), "points": 1, "reason": "x"}),
        staff.post(f"adjustments/{penalty}/revoke/"),
        staff.patch(f"teams/{team}/", {"claim_earlier": True}),
        staff.patch(f"seasons/{season}/", {"rank_points": [9, 0, 0, 0]}),
    ]
    assert [refusal(response) for response in attempts] == [(409, "season_closed")] * len(attempts)
    rebuild(UUID(finished["id"]))
    assert secretary.standings(season) == before
    assert staff.read(f"matches/{finished['id']}/")["version"] == finished["version"]

    secretary.do(f"seasons/{season}/reopen/")
    staff.write(finished, "void", reason="Never happened")
    assert "Jun" not in secretary.column(season)


def test_players_can_finish_after_the_close_and_it_counts_on_reopening(secretary, season, tablet, finished):
    playing = tablet.write(finished, "resume")
    secretary.do(f"seasons/{season}/close/")
    ended = tablet.write(playing, "finish")
    tablet.write(tablet.write(ended, "resume"), "finish")
    assert secretary.standings(season) == []
    secretary.do(f"seasons/{season}/reopen/")
    assert secretary.column(season)["Jun"] == 4


def test_a_closed_season_takes_no_notice_of_later_merges(secretary):
    season = secretary.season()
    for name in ("Minsu", "minsu", "Min-su"):
        secretary.paper(season, **{name: 10, "Jun": 0})
    earlier = secretary.merge("minsu", "Minsu").json()["id"]
    secretary.do(f"seasons/{season}/close/")
    secretary.merge("Min-su", "Minsu")
    secretary.api.delete(f"merges/{earlier}/")
    assert secretary.column(season) == {"Minsu": 20, "Min-su": 10, "Jun": 0}
    secretary.do(f"seasons/{season}/reopen/")
    assert secretary.column(season) == {"Minsu": 20, "minsu": 10, "Jun": 0}


def test_lists_can_be_narrowed(secretary, staff, season):
    def ids(path):
        return [row["id"] for row in staff.read(path)["results"]]

    old = secretary.season()
    result, team = secretary.paper(old, A=1, B=0), secretary.team(old, "Cranes")
    secretary.paper(season, C=1, B=0)
    secretary.team(season, "Tigers")
    secretary.merge("A", "Z")
    secretary.do(f"seasons/{old}/close/")
    assert [ids(f"seasons/{query}") for query in ("", "?open=true", "?open=false")] == [
        [season, old],
        [season],
        [old],
    ]
    assert ids(f"results/?season={old}") == ids(f"results/?player={player_id('Z')}") == [result]
    assert ids(f"teams/?season={old}") == [team]
    assert staff.get("results/?player=Z").status_code == 400


def test_a_first_roster_survives_a_mistake_elsewhere_in_the_form(staff, season):
    page = open_page(staff, reverse("leagues:edit-season", args=[season]))
    refused = page.send(roster=[player_id("Mina")], rank_points="4, 2")
    assert "rank_points" in refused.errors
    refused.send(rank_points="4, 2, 1, 0")
    assert staff.read(f"seasons/{season}/")["roster"] == [player_id("Mina")]
