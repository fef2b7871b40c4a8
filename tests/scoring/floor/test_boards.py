"""The wall's standings are cached, and must still follow every change."""

from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from parlour.club.selectors import club_day
from parlour.live.wall import WALL_ROWS
from tests.scoring.leagues.secretary import player_id


def shown(who):
    boards = who.read("floor/boards/")["results"]
    return {board["subtitle"]: {row["name"]: row["figure"] for row in board["rows"]} for board in boards}


def test_unchanged_standings_are_not_added_up_again(secretary, staff):
    secretary.paper(secretary.season(), Ara=1, Bom=-1)
    reads_scores = []
    for _ in range(2):
        with CaptureQueriesContext(connection) as queries:
            assert shown(staff) == {"Spring": {"Ara": "1", "Bom": "−1"}}
        reads_scores.append(any("leagues_score" in query["sql"] for query in queries))
    assert reads_scores == [True, False]


def test_the_wall_follows_every_change(secretary, staff):
    season = secretary.season()
    secretary.paper(season, Ara=5, Bom=0)
    assert shown(staff)["Spring"] == {"Ara": "5", "Bom": "0"}
    result = secretary.paper(season, Arra=2, Bom=1)
    assert shown(staff)["Spring"] == {"Ara": "5", "Arra": "2", "Bom": "1"}
    secretary.adjust(season, "Bom", 2)
    assert shown(staff)["Spring"] == {"Ara": "5", "Arra": "2", "Bom": "3"}
    secretary.merge("Arra", "Ara")
    assert shown(staff)["Spring"] == {"Ara": "7", "Bom": "3"}
    secretary.do(f"results/{result}/void/")
    assert shown(staff)["Spring"] == {"Ara": "5", "Bom": "2"}
    team = secretary.team(season, "Red", "Ara", claim_earlier=True)
    assert shown(staff)["Spring: teams"] == {"Red": "5"}
    staff.patch(f"teams/{team}/", {"name": "Blue"})
    staff.patch(f"players/{player_id('Ara')}/", {"name": "Ana"})
    assert shown(staff) == {"Spring": {"Ana": "5", "Bom": "2"}, "Spring: teams": {"Blue": "5"}}
    secretary.do(f"players/{player_id('Bom')}/anonymise/")
    assert shown(staff)["Spring"] == {"Ana": "5", "Former member (1)": "2"}


def test_a_new_name_can_bring_a_tied_player_onto_the_wall(secretary, staff):
    season = secretary.season()
    for names in ("BCDEFG", "HIJKLZ"):
        secretary.paper(season, **dict.fromkeys(names, 0))
    assert "".join(shown(staff)["Spring"]) == "BCDEFGHIJKL"[:WALL_ROWS]
    staff.patch(f"players/{player_id('Z')}/", {"name": "A"})
    assert "".join(shown(staff)["Spring"]) == "ABCDEFGHIJK"[:WALL_ROWS]


def test_the_next_day_shows_the_season_that_begins_then(secretary, staff, monkeypatch):
    today, later = club_day(), timezone.now() + timedelta(days=1)
    secretary.paper(secretary.season(ends=str(today)), Ara=1, Bom=0)
    secretary.paper(secretary.season(name="Summer", starts=str(club_day(later))), Ara=0, Bom=1)
    assert list(shown(staff)) == ["Spring"]
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert list(shown(staff)) == ["Summer"]


def test_the_wall_follows_a_change_made_by_another_process(start_server):
    server = start_server()
    league = server.api.create("leagues/", name="Fridays")
    season = server.api.create("seasons/", league=league["id"], name="Spring")["id"]
    ara = server.api.create("players/", name="Ara")["id"]
    server.api.create("adjustments/", season=season, player=ara, points=1, reason="Helped")
    assert shown(server.api) == {"Spring": {"Ara": "1"}}
    server.shell(
        "from uuid import UUID; from scoring.leagues.seasons.adjustments import add_adjustment; "
        f"add_adjustment(season_id=UUID('{season}'), player_id=UUID('{ara}'), "
        "points=2, reason='Again', by=None)"
    )
    assert shown(server.api) == {"Spring": {"Ara": "3"}}
