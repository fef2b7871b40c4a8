"""Faults that other scorekeepers' users have met, as far as they concern one match and the API."""

import pytest

from parlour.members.models import Player
from scoring.matches.audit import faults_in, rebuild
from tests.conftest import WORKED_DEAL, pair, totals, tsumo

AFTER_WORKED_DEAL = [2000, 2640, 2016, 1344]


def shown_first_then_stored(caller, match, route, **body):
    """One step, whose effect can be seen before anything is stored."""
    preview = caller.send(match, f"{route}?dry_run=true", **body).json()
    assert caller.read(f"matches/{match['id']}/")["version"] == match["version"]
    edited = caller.write(match, route, **body)
    assert (totals(preview), preview["status"]) == (totals(edited), edited["status"])
    assert list(faults_in(match["id"])) == []
    return edited


def nets_tonight(caller):
    return {row["player"]["name"]: row["net"] for row in caller.read("floor/leaders/")["results"]}


def test_a_deal_whose_answer_was_lost_is_stored_once(tablet, match):
    first = tablet.write(match, "deals", **WORKED_DEAL)
    later = tablet.play(first, {"outcome": "draw"})
    again = tablet.send(match, "deals", id=first["deals"][0]["id"], **WORKED_DEAL)
    assert (again.status_code, again.json()["deals"]) == (200, later["deals"])


def test_a_deal_that_was_undone_is_not_brought_back_by_its_late_repeat(tablet, match):
    played = tablet.play(match, WORKED_DEAL)
    tablet.write(played, "undo")
    again = tablet.send(match, "deals", id=played["deals"][0]["id"], **WORKED_DEAL)
    assert (again.status_code, again.json()["deals"]) == (200, [])


def test_the_second_tablet_is_shown_the_first_ones_deal(tablet, table, match):
    tablet.play(match, WORKED_DEAL)
    refused = pair(table).send(match, "deals", **tsumo("W")).json()
    assert (refused["code"], totals(refused["match"])) == ("stale_version", AFTER_WORKED_DEAL)


def test_the_deal_that_ended_the_match_can_be_undone(tablet, member, table, players):
    match = tablet.play(tablet.start(table, players, rules={"rounds": 1}), *[tsumo("S")] * 4)
    assert (match["status"], len(nets_tonight(member))) == ("finished", 4)
    match = shown_first_then_stored(tablet, match, "undo")
    assert (match["status"], match["seats"]["E"], nets_tonight(member)) == ("playing", str(players[3].pk), {})


def test_correcting_deal_3_of_16_changes_its_payments_and_rotates_nothing(tablet, member, match):
    match = tablet.play(match, *[tsumo("S")] * 16)
    assert (match["status"], totals(match)) == ("finished", [2000] * 4)
    # Hana dealt it. Leo did not win 40 by tsumo: she won 60 herself.
    route = f"deals/{match['deals'][2]['id']}/correct"
    edited = shown_first_then_stored(tablet, match, route, reason="Wrong winner", **tsumo("E"))
    assert [deal["seats"] for deal in edited["deals"]] == [deal["seats"] for deal in match["deals"]]
    assert nets_tonight(member) == {"Mina": -10, "Jun": -10, "Hana": 80, "Leo": -60}
    change = tablet.read(f"matches/{match['id']}/history/")["results"][-1]
    assert (change["reason"], change["before"]["winner"]) == ("Wrong winner", "S")


def test_seats_found_swapped_at_deal_5_give_each_player_the_others_nets(tablet, match, players):
    match = tablet.play(match, WORKED_DEAL, *[{"outcome": "draw"}] * 3)
    two = [str(players[1].pk), str(players[3].pk)]
    match = shown_first_then_stored(tablet, match, "swap", players=two, since=match["deals"][0]["id"])
    assert (totals(match), match["seats"]["E"]) == ([2000, 1344, 2016, 2640], str(players[3].pk))


@pytest.mark.parametrize(
    "change", [{"rules": {"limit": 100, "starting_stack": 500}}, {"preset": "classical"}]
)
def test_changing_a_table_and_rebuilding_leaves_its_matches_as_they_were(owner, table, match, change):
    before = owner.play(match, WORKED_DEAL)
    assert owner.patch(f"tables/{table.pk}/", change).status_code == 200
    rebuild(match["id"])
    after = owner.play(owner.read(f"matches/{match['id']}/"), WORKED_DEAL)
    assert (after["rules"], after["deals"][0]) == (before["rules"], before["deals"][0])
    assert after["deals"][1]["net"] == before["deals"][0]["net"]


def test_a_voided_match_leaves_the_results_and_stays_on_record(floor_staff, tablet, match):
    match = tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    assert tablet.send(match, "void").status_code == 403
    floor_staff.write(match, "void", reason="A demonstration")
    assert nets_tonight(floor_staff) == {}
    kept = floor_staff.read(f"matches/{match['id']}/")
    assert (kept["status"], totals(kept)) == ("void", AFTER_WORKED_DEAL)


@pytest.mark.parametrize(
    ("deal", "places"),
    [
        (tsumo("S"), [4, 1, 2, 2]),
        (tsumo("E"), [1, 2, 2, 2]),
        ({"outcome": "false_win", "offender": "N"}, [1, 1, 1, 4]),
        ({"outcome": "draw"}, [1, 1, 1, 1]),
    ],
)
def test_level_players_share_a_place_on_every_screen(owner, match, deal, places):
    match = owner.write(owner.play(match, deal), "finish")
    for screen in (match, owner.read("matches/")["results"][0], owner.read("floor/results/")["results"][0]):
        assert [player["place"] for player in screen["players"]] == places
    assert [row["rank"] for row in owner.read("floor/leaders/")["results"]] == sorted(places)


def test_two_players_of_one_name_keep_their_own_totals(owner, table, players):
    twins = [Player.objects.create(name="김민수", nickname=nickname) for nickname in ("큰", "작은")]
    owner.write(owner.play(owner.start(table, [*twins, *players[:2]]), WORKED_DEAL), "finish")
    nets = {row["player"]["label"]: row["net"] for row in owner.read("floor/leaders/")["results"]}
    assert (nets["김민수 (큰)"], nets["김민수 (작은)"]) == (0, 640)


@pytest.mark.parametrize(("route", "status"), [("finish", "finished"), ("void", "void")])
def test_staff_find_a_match_left_at_deal_9_and_free_its_table(floor_staff, tablet, match, route, status):
    tablet.play(match, *[tsumo("S")] * 8)
    left = floor_staff.read("floor/")["tables"][0]["match"]
    assert floor_staff.write(left, route, reason="They went home")["status"] == status
    assert floor_staff.read("floor/")["tables"][0]["state"] == "free"


def test_a_substitute_is_on_record_from_their_first_deal(tablet, match, players):
    mina, guest = str(players[0].pk), str(Player.objects.create(name="Guest").pk)
    match = tablet.play(match, *[tsumo("E")] * 3)
    match = shown_first_then_stored(
        tablet, match, "substitute", leaving=mina, joining=guest, since=match["deals"][1]["id"]
    )
    assert [deal["seats"]["E"] for deal in match["deals"]] == [mina, guest, guest]
    assert [match["players"][0][key] for key in ("id", "total", "credited")] == [guest, 2180, mina]


def test_a_total_of_billions_is_kept_whole(owner, table, players):
    match = owner.play(owner.start(table, players, rules={"limit": None}), tsumo("E", points=999, fan=20))
    share = 2 * 1000 * 2**20
    assert totals(owner.read("floor/")["tables"][0]["match"]) == [2000 + 3 * share, *[2000 - share] * 3]
    assert list(faults_in(match["id"])) == []


def test_a_bad_entry_names_its_row_and_stores_nothing(tablet, match):
    assert list(tablet.post("players/", {"name": "  "}).json()["errors"]) == ["name"]
    refused = tablet.send(
        match, "deals", **WORKED_DEAL | {"hands": {"S": {"points": 42}, "W": {"points": -8}}}
    )
    assert list(refused.json()["errors"]) == ["hands.W.points"]
    assert tablet.read(f"matches/{match['id']}/")["version"] == 0
