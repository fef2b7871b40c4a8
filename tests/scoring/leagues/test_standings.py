import re
from fractions import Fraction
from random import Random
from uuid import UUID

import pytest
from django.urls import reverse

from parlour.club.selectors import club_day
from scoring.leagues.models import Score, Season
from scoring.leagues.standings.selectors import standings
from scoring.leagues.standings.tie_breaks import TIE_BREAKS
from scoring.leagues.wall import standings_boards
from scoring.matches.audit import rebuild
from tests.scoring.leagues.secretary import refusal


def test_a_finished_match_counts_at_once_in_the_contracts_shape(secretary, season, players, finished):
    top, *rest = secretary.standings(season)
    contract = {key: top[key] for key in ("rank", "player", "matches", "points", "net")}
    jun = {"id": str(players[1].pk), "name": "Jun"}
    assert contract == {"rank": 1, "player": jun, "matches": 1, "points": 4, "net": 640}
    assert [(row["points"], row["net"]) for row in rest] == [(2, 16), (1, 0), (0, -656)]


def test_without_rank_points_points_is_net(secretary):
    season = secretary.season()
    secretary.paper(season, A=0.1, B=-7)
    secretary.paper(season, A=0.2, B=3)
    assert secretary.column(season) == secretary.column(season, "net") == {"A": 0.3, "B": -4}


def test_both_are_weighted(secretary):
    season = secretary.season(ranks_by="both", rank_points=[15, 5, -5, -15], net_weight=0.001, rank_weight=2)
    secretary.paper(season, A=1500, B=250, C=-750, D=-1000)
    assert secretary.column(season) == {"A": 31.5, "B": 10.25, "C": -10.75, "D": -31}


@pytest.mark.parametrize(
    ("terms", "points"),
    [
        ({"counting": "sum"}, 60),
        ({"counting": "average"}, 20),
        ({"counting": "best", "best_count": 2}, 90),
        ({"counting": "best", "best_count": 9}, 60),
    ],
)
def test_sum_average_and_best(secretary, terms, points):
    season = secretary.season(**terms)
    for net in (45, -30, 45):
        secretary.paper(season, A=net, B=0)
    assert secretary.column(season)["A"] == points
    assert secretary.column(season, "net")["A"] == 60


def test_scores_add_up_exactly_past_64_bits(secretary):
    season, huge = secretary.season(), -(2**62) - 1
    for _ in range(3):
        secretary.paper(season, A=-1, B=0)
    Score.objects.filter(player__name="A").update(hundredths=huge)
    assert standings(Season.objects.get())[-1].record.net == Fraction(3 * huge, 100)


def test_those_short_of_matches_rank_below_the_rest(secretary):
    season = secretary.season(min_matches=2)
    secretary.paper(season, Lucky=500, Steady=-500)
    secretary.paper(season, Steady=10, Other=-10)
    rows = [(row["rank"], row["player"]["name"], row["qualified"]) for row in secretary.standings(season)]
    assert rows == [(1, "Steady", True), (2, "Lucky", False), (3, "Other", False)]


def test_another_size_counts_for_net_only_unless_it_has_rank_points(secretary):
    season = secretary.season(rank_points=[4, 2, 1, 0], counting="average")
    secretary.paper(season, A=30, B=10, C=-10, D=-30)
    secretary.paper(season, A=5, B=0, C=-5)
    assert (secretary.column(season)["A"], secretary.column(season, "net")["A"]) == (4, 35)
    secretary.api.patch(f"seasons/{season}/", {"other_rank_points": [[3, 1, 0]]})
    assert secretary.column(season)["A"] == 3.5


@pytest.mark.parametrize(
    ("tie_breaks", "first"),
    [
        ([], ["A", "B"]),
        (["net"], ["B"]),
        (["rank_points"], ["A"]),
        (["firsts"], ["A"]),
        (["lasts"], ["B"]),
        (["average_place"], ["B"]),
        (["best_match"], ["A"]),
        (["more_matches"], ["A"]),
        (["fewer_matches"], ["B"]),
        (["firsts", "net"], ["A"]),
        (["net", "firsts"], ["B"]),
    ],
    ids=str,
)
def test_tie_breaks_apply_in_order(secretary, tie_breaks, first):
    season = secretary.season(rank_points=[4, 2, 1, 0], tie_breaks=tie_breaks)
    secretary.paper(season, A=50, B=20, C=-30, D=-40)
    secretary.paper(season, E=9, F=8, G=7, A=-45)
    secretary.adjust(season, "B", 12)
    secretary.adjust(season, "A", 10)
    assert [name for name, rank in secretary.column(season, "rank").items() if rank == 1] == first


@pytest.mark.parametrize("tie_break", TIE_BREAKS)
def test_a_player_with_only_a_penalty_can_be_ranked(secretary, tie_break):
    season = secretary.season(counting="average", tie_breaks=[tie_break])
    secretary.paper(season, A=5, B=-5)
    secretary.adjust(season, "Absent", -5)
    assert secretary.column(season) == {"A": 5, "B": -5, "Absent": -5}


def test_movement_is_over_the_latest_club_night(secretary):
    season = secretary.season()
    secretary.paper(season, "2020-03-06", A=30, B=20, C=10)
    assert set(secretary.column(season, "movement").values()) == {None}
    secretary.paper(season, "2020-03-13", C=15, New=-100)
    secretary.paper(season, "2020-03-13", C=15, New=-100)
    assert secretary.column(season, "movement") == {"C": 2, "A": -1, "B": -1, "New": None}


def test_the_chart_ends_where_the_standings_are(secretary):
    season = secretary.season()
    secretary.paper(season, "2020-03-13", A=-10, B=10)
    secretary.paper(season, "2020-03-06", A=30, B=-30)
    chart = secretary.api.read(f"seasons/{season}/chart/")
    assert chart["nights"] == ["2020-03-06", "2020-03-13"]
    assert [curve["points"] for curve in chart["curves"]] == [[0, 30, 20], [0, -30, -20]]


def test_the_wall_shows_open_seasons(secretary, season, finished):
    secretary.do(f"seasons/{secretary.season(name='Old')}/close/")
    (board,) = [board for board in standings_boards() if board.rows]
    top = board.rows[0]
    assert (board.subtitle, top.rank, top.name, top.figure, top.note) == ("Spring", 1, "Jun", "4", "1 match")


def test_queries_do_not_grow_with_the_season(secretary, season, count_queries):
    def cost():
        page = secretary.api.browser.get
        return count_queries(lambda: (secretary.standings(season), page(f"/leagues/seasons/{season}/")))

    secretary.team(season, "Cranes", "A")
    secretary.paper(season, A=1, B=2)
    secretary.adjust(season, "A", 1)
    cost()
    small = cost()
    for number in range(12):
        secretary.paper(season, **{"A": 1, f"P{number}": 2, f"Q{number}": 3})
        secretary.adjust(season, f"P{number}", 1)
    assert cost() == small


def test_points_agree_with_plain_fractions(secretary):
    random, table = Random(5), [Fraction(text) for text in ("7.5", "0.1", "0", "-3.3333")]
    terms = {"rank_points": list(map(float, table)), "net_weight": 0.0007, "rank_weight": 1.1}
    season = secretary.season(ranks_by="both", counting="average", **terms)
    earned = {name: [] for name in "ABCDEF"}
    for _ in range(25):
        nets = {name: random.choice([-1.25, 0, 0, 3.5]) for name in random.sample(sorted(earned), 4)}
        secretary.paper(season, **nets)
        ordered = sorted(nets.values(), reverse=True)
        for name, net in nets.items():
            shared = [points for points, other in zip(table, ordered, strict=True) if other == net]
            earned[name].append(
                Fraction(net) * Fraction("0.0007") + sum(shared) / len(shared) * Fraction("1.1")
            )
    found = {row.who.name: row.record.points for row in standings(Season.objects.get(pk=season))}
    assert found == {name: sum(points) / len(points) for name, points in earned.items()}


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"rank_points": [4, 2, 1]}, "rank_points"),
        ({"rank_points": [4, 2, 1, "many"]}, "rank_points.3"),
        ({"rank_points": [1e30, 2, 1, 0]}, "rank_points.0"),
        ({"ranks_by": "rank_points"}, "rank_points"),
        ({"other_rank_points": [[2, 1, 0], [3, 1, 0]]}, "other_rank_points"),
        ({"other_rank_points": [[4, 2, 1, 0]]}, "other_rank_points"),
        ({"starts": "2020-05-01", "ends": "2020-04-30"}, "ends"),
        ({"counting": "best"}, "best_count"),
        ({"tie_breaks": ["net", "net"]}, "tie_breaks"),
        ({"tie_breaks": ["luck"]}, "tie_breaks.0"),
        ({"ruleset": "riichi"}, "ruleset"),
        ({"roster": ["00000000-0000-4000-8000-000000000000"]}, "roster"),
        ({"league": "00000000-0000-4000-8000-000000000000"}, "league"),
        ({"name": "\u200b"}, "name"),
        ({"colour": "red"}, "colour"),
    ],
    ids=str,
)
def test_bad_terms_are_refused_by_field(staff, terms, field):
    league = staff.create("leagues/", name="League")["id"]
    response = staff.post("seasons/", {"league": league, "name": "Spring"} | terms)
    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
    assert not Season.objects.exists()


def test_only_what_is_unused_can_be_deleted(secretary, staff, season, finished):
    league = staff.read(f"seasons/{season}/")["league"]
    assert refusal(staff.delete(f"seasons/{season}/")) == (409, "season_in_use")
    assert refusal(staff.delete(f"leagues/{league}/")) == (409, "league_in_use")
    mistake = staff.read(f"seasons/{secretary.season()}/")
    secretary.team(mistake["id"], "Cranes", "Mina")
    assert staff.delete(f"seasons/{mistake['id']}/").status_code == 204
    assert staff.delete(f"leagues/{mistake['league']}/").status_code == 204


def test_the_wall_and_a_new_night_take_the_season_in_play_before_past_ones_left_open(secretary, owner):
    tonight = secretary.season(name="Tonight")
    secretary.paper(tonight, date=str(club_day()), A=1, B=0)
    secretary.paper(secretary.season(name="Over", ends="2020-12-31"), A=1, B=0)
    for year in range(2016, 2020):
        secretary.paper(secretary.season(name=str(year)), date=f"{year}-03-06", A=1, B=0)
    assert [board.subtitle for board in standings_boards() if board.rows] == [
        "Tonight",
        "2019",
        "2018",
        "2017",
    ]
    assert owner.browser.get(reverse("seating:new")).context["form"]["season"].initial == UUID(tonight)


def test_between_seasons_the_wall_keeps_the_one_that_is_over(secretary):
    secretary.paper(secretary.season(name="Over", ends="2020-12-31"), A=1, B=0)
    secretary.season(name="Next")
    assert [board.subtitle for board in standings_boards() if board.rows] == ["Over"]


@pytest.mark.parametrize(
    ("nets", "ranks", "points"),
    [
        ((5, 5, -4, -6), [1, 1, 3, 4], [3, 3, 1, 0]),
        ((6, -3, -3, -4), [1, 2, 2, 4], [4, 1.5, 1.5, 0]),
        ((2, 2, 2, -6), [1, 1, 1, 4], [7 / 3, 7 / 3, 7 / 3, 0]),
        ((6, -2, -2, -2), [1, 2, 2, 2], [4, 1, 1, 1]),
        ((0, 0, 0, 0), [1, 1, 1, 1], [1.75] * 4),
    ],
    ids=str,
)
def test_ties_are_shared_everywhere(secretary, season, nets, ranks, points):
    secretary.paper(season, **dict(zip("ABCD", nets, strict=True)))
    assert list(secretary.column(season).values()) == points
    assert list(secretary.column(season, "rank").values()) == ranks
    assert list(secretary.ratings("rank").values()) == ranks
    assert [secretary.statistics(name)["places"].index(1) + 1 for name in "ABCD"] == ranks


def test_thirds_many_times_over_equal_a_whole_number(secretary, season):
    for _ in range(30):
        secretary.paper(season, A=1, B=1, C=1, D=-3)
    secretary.adjust(season, "Whole", 70)
    assert secretary.column(season) == {"A": 70, "B": 70, "C": 70, "Whole": 70, "D": 0}
    assert list(secretary.column(season, "rank").values()) == [1, 1, 1, 1, 5]


def test_api_page_and_wall_show_the_same_figures(secretary, season, finished):
    secretary.paper(season, Mina=5, Jun=5, Hana=0, Leo=-10)
    page = secretary.api.browser.get(reverse("leagues:season", args=[season])).text
    on_page = dict(re.findall(r'(?s)<a href="[^"]*/players/[^"]*">(\w+)</a>.*?"number lead">([\d.]+)', page))
    on_wall = {row.name: row.figure for row in next(standings_boards()).rows}
    in_api = {name: str(points) for name, points in secretary.column(season).items()}
    assert on_page == on_wall == in_api == {"Jun": "7", "Mina": "4", "Hana": "3", "Leo": "0"}


def test_a_penalty_shows_its_reason_survives_a_rebuild_and_can_be_revoked(
    secretary, member, season, finished
):
    before = secretary.column(season)
    penalty = secretary.adjust(season, "Jun", -2.5, "Left before the last round")
    rebuild(UUID(finished["id"]))
    assert secretary.column(season) == before | {"Jun": 1.5}
    assert secretary.column(season, "net")["Jun"] == 640
    assert "Left before the last round" in member.browser.get(reverse("leagues:season", args=[season])).text
    assert secretary.do(f"adjustments/{penalty}/revoke/")["revoked_at"]
    rebuild(UUID(finished["id"]))
    assert secretary.column(season) == before
