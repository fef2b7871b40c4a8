"""Tables of two to six, typed deals and typed final totals, through the API."""

import pytest

from parlour.members.models import Player
from scoring.matches.audit import faults_in, rebuild, rescored_in
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, totals, tsumo


@pytest.fixture
def seven(db):
    return [Player.objects.create(name=name) for name in "ABCDEFG"]


def typed(dealer_stays=False, **net):
    return {"outcome": "manual", "net": net, "dealer_stays": dealer_stays}


def line(match):
    """The seated players' names from East on, a bar, and those who wait."""
    names = {player["id"]: player["name"] for player in match["players"]}
    return "|".join(
        "".join(names[each] for each in ids) for ids in (match["seats"].values(), match["waiting"])
    )


def refusal(response):
    return response.status_code, response.json()["code"]


def test_three_players_pay_among_three_seats(stranger):
    hands = {"S": {"points": 20, "fan": 1}, "E": {"points": 4}}
    deal = {"outcome": "ron", "winner": "S", "discarder": "W", "hands": hands, "seats": 3}

    scored = stranger.post("score/", deal).json()

    assert [(p["from"], p["to"], p["amount"]) for p in scored["payments"]] == [("W", "S", 120), ("W", "E", 8)]
    assert scored["net"] == {"E": 8, "S": 120, "W": -128}
    assert list(scored["hands"]) == ["E", "S", "W"]


def test_a_false_win_between_two_costs_one_penalty(stranger):
    scored = stranger.post("score/", {"outcome": "false_win", "offender": "S", "seats": 2}).json()
    assert scored["net"] == {"E": 300, "S": -300}


@pytest.mark.parametrize("seats", [1, 3, 5])
def test_a_seat_or_a_size_that_is_not_there_is_refused(stranger, seats):
    assert stranger.post("score/", WORKED_DEAL | {"seats": seats}).status_code == 400


@pytest.mark.parametrize("count", [1, 7])
def test_a_match_has_two_to_six_players(tablet, table, seven, count):
    response = tablet.post("matches/", {"table": str(table.pk), "players": [p.pk for p in seven[:count]]})
    assert (response.status_code, list(response.json()["errors"])) == (400, ["players"])


@pytest.mark.parametrize(
    ("count", "after_two_passes"), [(2, "AB|"), (3, "CAB|"), (4, "CDAB|"), (5, "CDEA|B"), (6, "CDEF|AB")]
)
def test_a_round_is_one_pass_for_each_player(tablet, table, seven, count, after_two_passes):
    match = tablet.play(tablet.start(table, seven[:count], rules={"rounds": 1}), tsumo("S"), tsumo("S"))
    assert line(match) == after_two_passes

    match = tablet.play(match, *[tsumo("S")] * (count - 2))

    assert (match["status"], totals(match)) == ("finished", [2000] * count)
    assert {len(deal["net"]) for deal in match["deals"]} == {min(count, 4)}
    assert [*faults_in(match["id"]), *rescored_in(match["id"])] == []


def test_a_waiting_player_neither_pays_nor_receives(tablet, table, seven):
    match = tablet.play(tablet.start(table, seven[:5]), WORKED_DEAL, tsumo("N"))
    assert totals(match) == [2000, 2620, 2006, 1334, 2040]
    assert match["deals"][1]["waiting"] == [str(seven[0].pk)]


def test_a_typed_deal_is_neither_capped_nor_doubled_and_says_who_deals(tablet, match):
    match = tablet.play(match, typed(True, E=12000, W=-12000))
    assert (totals(match), match["repeats"]) == ([14000, 2000, -10000, 2000], 1)
    assert match["deals"][0]["net"] == {"E": 12000, "S": 0, "W": -12000, "N": 0}

    match = tablet.play(match, {"outcome": "manual", "net": {}})
    assert match["passes"] == 1


def test_a_typed_deal_stays_with_its_players_under_another_dealer(tablet, table, seven):
    match = tablet.play(tablet.start(table, seven[:3]), typed(E=-100, S=100))
    match = tablet.write(match, "insert", after=None, rotate_later=True, **typed())
    assert (totals(match), match["deals"][1]["entered"]["net"]) == ([1900, 2100, 2000], {"W": -100, "E": 100})


def test_the_plain_pad_takes_only_typed_deals_and_draws(owner, players):
    match = owner.start(add_table(name="Pad", preset="plain"), players)
    assert refusal(owner.send(match, "deals", **WORKED_DEAL)) == (400, "hands_not_counted")
    assert totals(owner.play(match, {"outcome": "draw"}, typed(E=-8000, S=8000))) == [-8000, 8000, 0, 0]


def test_final_totals_replace_the_deals_until_the_match_reopens(season, tablet, table, seven):
    match = tablet.play(tablet.start(table, seven[:5]), tsumo("S"))
    played = totals(match)
    assert refusal(tablet.send(match, "finish", totals=[10000])) == (400, "totals_count")
    assert "off by +1" in tablet.send(match, "finish", totals=[10000, 1, 0, 0, 0]).json()["detail"]

    match = tablet.write(match, "finish", totals=[0, 0, 0, 1000, 9000])
    assert refusal(tablet.send(match, "finish")) == (409, "match_finished")
    match = tablet.write(match, "finish", totals=[0, 0, 0, 9000, 1000])
    match = tablet.write(match, f"deals/{match['deals'][0]['id']}/correct", **tsumo("S"))
    assert list(faults_in(match["id"])) == []
    rebuild(match["id"])

    assert (totals(tablet.read(f"matches/{match['id']}/")), match["totals_typed"]) == (
        [0, 0, 0, 9000, 1000],
        True,
    )
    standings = tablet.read(f"seasons/{season}/standings/")["results"]
    assert {row["player"]["name"]: row["net"] for row in standings}["D"] == 7000
    assert totals(tablet.write(match, "resume")) == played


def test_undo_drops_typed_final_totals(tablet, match):
    match = tablet.write(tablet.play(match, WORKED_DEAL), "finish", totals=[8000, 0, 0, 0])
    match = tablet.write(match, "undo")
    assert (match["status"], totals(match), match["totals_typed"]) == ("playing", [2000] * 4, False)
