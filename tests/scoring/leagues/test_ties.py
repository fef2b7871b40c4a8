import pytest

from tests.conftest import tsumo
from tests.scoring.leagues.secretary import Secretary

SHARED = {"Mina": 3, "Jun": 0, "Hana": 3, "Leo": 1}
BY_SEAT = {"Mina": 4, "Jun": 0, "Hana": 2, "Leo": 1}


@pytest.fixture
def desk(owner):
    return Secretary(owner)


def level_at_the_top(desk, season):
    return desk.paper(season, Mina=30, Jun=-50, Hana=30, Leo=-10)


def test_the_earlier_seat_takes_the_better_place_in_a_played_match(desk, table, players):
    season = desk.season(rank_points=[4, 2, 1, 0], ties="seat")
    in_play = desk.api.play(desk.api.start(table, players), tsumo("E"))
    ended = desk.api.write(in_play, "finish")
    assert [[each["place"] for each in match["players"]] for match in (in_play, ended)] == [
        [1, 2, 2, 2],
        [1, 2, 3, 4],
    ]
    assert [desk.column(season)[player.name] for player in players] == [4, 2, 1, 0]


def test_changing_the_rule_places_earlier_matches_again_and_ratings_follow(desk):
    season = desk.season(rank_points=[4, 2, 1, 0])
    level_at_the_top(desk, season)
    assert (desk.api.read(f"seasons/{season}/")["ties"], desk.column(season)) == ("shared", SHARED)
    desk.api.patch(f"seasons/{season}/", {"ties": "seat"})
    assert desk.column(season) == BY_SEAT
    assert desk.ratings()["Mina"] > desk.ratings()["Hana"]
    desk.api.patch(f"seasons/{season}/", {"ties": "shared"})
    assert desk.column(season) == SHARED


def test_a_result_that_moves_is_placed_by_its_new_seasons_rule(desk):
    by_seat, shared = (desk.season(rank_points=[4, 2, 1, 0], ties=ties) for ties in ("seat", "shared"))
    result = level_at_the_top(desk, by_seat)
    assert desk.column(by_seat) == BY_SEAT
    desk.do(f"results/{result}/season/", season=shared)
    assert desk.column(shared) == SHARED
