from django.urls import reverse

from tests.scoring.leagues.secretary import player_id, refusal
from tests.support.pages import open_page


def test_a_team_has_its_members_points_and_penalties(secretary, season):
    secretary.team(season, "Cranes", "A", "C")
    secretary.team(season, "Tigers", "B")
    secretary.paper(season, A=3, B=2, C=1, D=0)
    secretary.adjust(season, "B", -0.5)
    assert secretary.team_points(season) == {"Cranes": 5, "Tigers": 1.5}


def test_earlier_results_come_along_only_if_asked_and_never_from_another_team(secretary, staff, season):
    secretary.team(season, "Cranes", "A")
    secretary.paper(season, A=3, B=2, C=1, D=0)
    tigers = secretary.team(season, "Tigers", "A", "B")
    assert secretary.team_points(season) == {"Cranes": 4}
    staff.patch(f"teams/{tigers}/", {"claim_earlier": True})
    assert secretary.team_points(season) == {"Cranes": 4, "Tigers": 2}
    members = [[each["name"] for each in team["members"]] for team in staff.read("teams/")["results"]]
    assert members == [[], ["A", "B"]]


def test_a_moved_match_counts_for_the_teams_of_its_new_season(secretary, season):
    other = secretary.season(rank_points=[4, 2, 1, 0])
    secretary.team(season, "Cranes", "A")
    secretary.team(other, "Tigers", "B")
    secretary.do(f"results/{secretary.paper(season, A=3, B=2, C=1, D=0)}/season/", season=other)
    assert (secretary.team_points(season), secretary.team_points(other)) == ({}, {"Tigers": 2})


def test_a_team_with_results_stays_and_so_does_its_name(secretary, staff, season):
    used, unused = secretary.team(season, "Cranes", "A"), secretary.team(season, "Tigers", "Z")
    secretary.paper(season, A=1, B=0)
    assert refusal(staff.patch(f"teams/{unused}/", {"name": "Cranes"})) == (400, "name_taken")
    assert refusal(staff.delete(f"teams/{used}/")) == (409, "team_in_use")
    assert staff.delete(f"teams/{unused}/").status_code == 204


def test_a_match_moved_away_and_back_counts_for_the_team_it_was_played_for(secretary, season):
    secretary.team(season, "Red", "A")
    result = secretary.paper(season, A=3, B=2, C=1, D=0)
    secretary.team(season, "Blue", "A", "B")
    for target in (None, secretary.season(), season):
        secretary.do(f"results/{result}/season/", season=target)
    assert secretary.team_points(season) == {"Red": 4}


def test_teams_and_roster_saved_during_a_merge_are_as_before_once_it_is_undone(secretary, staff, season):
    red, blue = secretary.team(season, "Red", "Maxx", "Anne"), secretary.team(season, "Blue", "Ann")
    staff.patch(f"seasons/{season}/", {"roster": [player_id("Maxx")]})
    merges = [secretary.merge(*pair).json()["id"] for pair in (("Maxx", "Max"), ("Anne", "Ann"))]

    def members(team, field="name"):
        return [each[field] for each in staff.read(f"teams/{team}/")["members"]]

    assert (members(red), members(blue)) == (["Max"], ["Ann"])
    for team in (red, blue):
        staff.patch(f"teams/{team}/", {"members": members(team, "id")})
    staff.patch(f"seasons/{season}/", {"roster": [player_id("Max")]})
    for merge in merges:
        staff.delete(f"merges/{merge}/")
    assert (members(red), members(blue)) == (["Anne", "Maxx"], ["Ann"])
    assert staff.read(f"seasons/{season}/")["roster"] == [player_id("Maxx")]


def test_a_saved_team_is_confirmed(staff, season):
    assert "Saved." in open_page(staff, reverse("leagues:add-team", args=[season])).send(name="Red").text
