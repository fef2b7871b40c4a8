"""What a member reads about themselves: periods, history, ranks, milestones, their home and a download."""

import csv
import re

import pytest

from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.leagues.secretary import player_id, refusal
from tests.support.pages import open_page


@pytest.fixture
def three_nights(secretary, season):
    secretary.paper(season, "2020-03-06", Mina=30, Jun=-30)
    secretary.paper(None, "2020-03-13", Mina=-5, Jun=5)
    secretary.paper(season, "2020-03-20", Mina=100, Jun=-60, Leo=-40)


def of_mina(caller, route):
    return caller.read(f"players/{player_id('Mina')}/{route}")


@pytest.mark.parametrize(
    ("query", "matches", "net", "juns_net"),
    [
        ("", 3, 125, -85),
        ("season={season}", 2, 130, -90),
        ("from=2020-03-06&to=2020-03-13", 2, 25, -25),
        ("from=2020-03-13", 2, 95, -55),
        ("season={season}&to=2020-03-19", 1, 30, -30),
    ],
)
def test_statistics_take_a_season_or_nights(three_nights, staff, season, query, matches, net, juns_net):
    figures = of_mina(staff, "statistics/?" + query.format(season=season))
    jun = figures["head_to_head"][0]
    assert (figures["matches"], figures["net"], jun["net"], jun["opponent_net"]) == (
        matches,
        net,
        net,
        juns_net,
    )


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("from=soon", "from"),
        ("from=2020-03-02&to=2020-03-01", "to"),
        ("season=1", "season"),
        ("to=0001-01-01", "to"),
    ],
)
def test_a_bad_period_is_refused_at_its_field(staff, players, query, field):
    answer = staff.get(f"players/{players[0].pk}/statistics/?{query}")
    assert (refusal(answer), list(answer.json()["errors"])) == ((400, "invalid"), [field])
    assert list(open_page(staff, f"/leagues/players/{players[0].pk}/?{query}").errors) == [field]


def test_best_hands_and_rates_keep_to_the_period(finished, staff):
    jun = f"players/{player_id('Jun')}/statistics/"
    assert [len(staff.read(jun + query)["best_hands"]) for query in ("", "?to=2020-01-01")] == [1, 0]
    assert staff.read(jun + "?to=2020-01-01")["deals"] == 0
    assert staff.read("records/?to=2020-01-01")["best_hands"] == []


def test_history_lists_played_and_paper_matches_by_date(three_nights, finished, member):
    rows = of_mina(member, "history/")["results"]
    assert [(row["match"], row["own"]["place"], row["own"]["score"]) for row in rows] == [
        (finished["id"], 3, 0),
        (None, 1, 100),
        (None, 2, -5),
        (None, 1, 30),
    ]


def test_a_rank_shows_the_gap_to_the_next_better_one(secretary, staff):
    def rank(name):
        [row] = staff.read(f"players/{player_id(name)}/ranks/")["results"]
        return row["rank"], row["next_rank"], row["gap"], row["lead"], row["matches_to_qualify"]

    season = secretary.season(min_matches=2)
    secretary.paper(season, A=50, B=10, C=10, D=-70, E=900)
    secretary.paper(season, A=0, B=0, C=0, D=0)
    assert list(map(rank, "ACDE")) == [
        (1, None, None, 40, 0),
        (2, 1, 40, None, 0),
        (4, 2, 80, None, 0),
        (5, None, None, None, 1),
    ]
    secretary.adjust(season, "D", 200)
    assert rank("D") == (1, None, None, 80, 0)


def test_a_void_takes_milestones_back(secretary, staff, tablet, match):
    def milestones():
        return {(each["kind"], each["key"]) for each in of_mina(staff, "milestones/")["results"]}

    for _ in range(9):
        secretary.paper(None, Mina=-1, Jun=1)
    pungs = {"outcome": "tsumo", "winner": "E", "hands": {"E": {"items": {"all_pungs": 1}}}}
    match = tablet.play(match, pungs, tsumo("E", fan=5))
    assert milestones() == set()

    match = tablet.write(match, "finish")
    firsts = {(f"first_{what}", "") for what in ("win", "place", "limit_hand")}
    assert milestones() == {*firsts, ("yaku", "all_pungs"), ("matches", "10")}

    staff.write(match, "void")
    assert milestones() == set()


def test_a_member_downloads_only_their_own_results(three_nights, secretary, member):
    secretary.paper(None, "2020-04-01", **{"Mina": 1.5, "=Kim": -1.5})
    file = member.get(f"players/{player_id('Mina')}/export/csv/?from=2020-03-14")
    assert list(csv.reader(file.content.decode("utf-8-sig").splitlines()))[1:] == [
        ["2020-04-01", "Friendly", "1", "1.5", "'=Kim"],
        ["2020-03-20", "Friday League · Spring", "1", "100", "Leo, Jun"],
    ]
    assert member.get(f"players/{player_id('Jun')}/export/csv/").status_code == 403


def test_a_members_home_is_about_them(three_nights, secretary, season, tablet, table, players, member):
    secretary.adjust(season, "Jun", 3)
    match = tablet.play(tablet.start(table, players), WORKED_DEAL)
    text = open_page(member, "/").text
    in_order = [
        "You are playing at Table 1",
        "3 behind rank 1",
        "Latest matches",
        "+100",
        "Shisen-Sho",
        "Tables",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), text), text

    tablet.write(match, "substitute", leaving=player_id("Mina"), joining=player_id("Sora"))
    assert "You are playing" not in open_page(member, "/").text
