from uuid import uuid4

import pytest

from scoring.matches.models import Entry
from tests.conftest import WORKED_DEAL, totals, tsumo

DRAW = {"outcome": "draw"}


def test_the_worked_deal_moves_the_totals_and_the_deal(tablet, match, players):
    match = tablet.play(match, WORKED_DEAL)

    assert totals(match) == [2000, 2640, 2016, 1344]
    assert [player["place"] for player in match["players"]] == [3, 1, 2, 4]
    assert (match["version"], match["round_wind"], match["seats"]["E"]) == (1, "E", str(players[1].pk))
    (deal,) = match["deals"]
    assert deal["net"] == {"E": 0, "S": 640, "W": 16, "N": -656}
    assert (deal["entered"], deal["seats"]["E"]) == (WORKED_DEAL, str(players[0].pk))


def test_a_match_reads_back_as_it_was_answered(tablet, match):
    written = tablet.play(match, WORKED_DEAL, DRAW)
    read = tablet.read(f"matches/{match['id']}/")

    assert read | {"server_time": None} == written | {"server_time": None}
    assert tablet.read(f"matches/{match['id']}/deals/")["results"] == read["deals"]
    assert tablet.read(f"matches/{match['id']}/deals/{read['deals'][1]['id']}/") == read["deals"][1]


def test_nets_follow_the_players_as_the_winds_move(tablet, match):
    match = tablet.play(match, tsumo("S"), tsumo("S"))

    assert totals(match) == [2000 - 20 - 10, 2000 + 40 - 20, 2000 - 10 + 40, 2000 - 10 - 10]


def test_the_match_ends_with_its_last_round(tablet, table, players):
    match = tablet.play(tablet.start(table, players, rules={"rounds": 1}), *[tsumo("S")] * 4)

    assert (match["status"], match["ended_by"]) == ("finished", "rounds")
    response = tablet.send(match, "deals", **DRAW)
    assert (response.status_code, response.json()["code"]) == (409, "match_finished")


def test_a_total_below_zero_ends_the_match_where_the_table_says_so(owner, table, players):
    owner.patch(f"tables/{table.pk}/", {"rules": {"ends_below_zero": True}})
    limit_off_west = {"outcome": "ron", "winner": "E", "discarder": "W", "hands": {"E": {"limit": True}}}

    match = owner.play(owner.start(table, players), limit_off_west)

    assert (totals(match), match["ended_by"]) == ([8000, 2000, -4000, 2000], "below_zero")


def test_amounts_past_32_bits_are_stored_whole(owner, table, players):
    match = owner.play(owner.start(table, players, rules={"limit": None}), tsumo("E", 999, 20))

    assert Entry.objects.get().changes[0] == 6 * 1000 * 2**20 == totals(match)[0] - 2000


class TestRetries:
    def test_a_retry_is_stored_once_however_late(self, tablet, match):
        first = {"id": str(uuid4()), **WORKED_DEAL}
        latest = tablet.write(tablet.play(match, first, DRAW), "finish")

        for seen in (match, latest):
            response = tablet.send(seen, "deals", **first)
            assert (response.status_code, response.json()["version"]) == (200, 3)
        assert Entry.objects.count() == 3

    def test_a_retry_at_the_present_version_is_still_a_retry(self, tablet, match):
        deal = {"id": str(uuid4()), **DRAW}

        assert tablet.send(tablet.play(match, deal), "deals", **deal).status_code == 200
        assert Entry.objects.count() == 1

    def test_a_retry_does_not_bring_back_a_deal_that_was_undone(self, tablet, match):
        deal = {"id": str(uuid4()), **WORKED_DEAL}
        match = tablet.write(tablet.play(match, deal), "undo")

        response = tablet.send(match, "deals", **deal)

        assert (response.status_code, response.json()["deals"]) == (200, [])

    @pytest.mark.parametrize(("route", "body"), [("deals", WORKED_DEAL), ("undo", {}), ("deals", {"x": 1})])
    def test_an_id_cannot_carry_something_else(self, tablet, match, route, body):
        write_id = str(uuid4())
        tablet.write(match, "deals", id=write_id, **DRAW)

        response = tablet.send(match, route, id=write_id, **body)

        assert (response.status_code, response.json()["code"]) == (409, "id_reused")

    def test_an_id_cannot_be_used_in_another_match(self, tablet, table, players, match):
        deal = {"id": str(uuid4()), **DRAW}
        tablet.write(tablet.play(match, deal), "finish")

        response = tablet.send(tablet.start(table, players), "deals", **deal)

        assert (response.status_code, response.json()["code"]) == (409, "id_reused")

    @pytest.mark.parametrize("version", [-1, 0, 2, 10**30])
    def test_any_other_version_is_shown_the_present_match(self, tablet, match, version):
        tablet.play(match, WORKED_DEAL)

        problem = tablet.send(match, "deals", version=version, **DRAW).json()

        assert (problem["status"], problem["code"]) == (409, "stale_version")
        assert totals(problem["match"]) == [2000, 2640, 2016, 1344]

    def test_version_and_state_are_judged_before_the_deal(self, tablet, match):
        finished = tablet.write(match, "finish")

        assert tablet.send(match, "deals", **tsumo("E", 10**9)).json()["code"] == "stale_version"
        assert tablet.send(finished, "deals", **tsumo("E", 10**9)).json()["code"] == "match_finished"


@pytest.mark.parametrize(
    ("deal", "field", "cause"),
    [
        (WORKED_DEAL | {"discarder": "S"}, "discarder", "cannot also be the discarder"),
        (tsumo("E", 1e9), "hands.E.points", "999"),
        (tsumo("E", 10.5), "hands.E.points", "whole number"),
        (tsumo("E", True), "hands.E.points", "whole number"),
        (tsumo("E", 10, -1), "hands.E.fan", "0"),
        (DRAW | {"colour": "red"}, "colour", "no such field"),
        (DRAW | {"target": str(uuid4())}, "target", "no such field"),
        (DRAW | {"hands": {"E": {"points": 4}}}, "hands", "No hands"),
        (tsumo("E") | {"hands": {"X": {}}}, "hands.X", "no such field"),
        (tsumo("E") | {"hands": []}, "hands", "JSON object"),
        (tsumo("E") | {"hands": {"E": {"items": {"win": 1}}}}, "hands.E.items.win", "automatically"),
        (tsumo("E") | {"hands": {"E": {"items": {}, "fan": 1}}}, "hands.E.fan", "cannot have"),
        (tsumo("E") | {"winner": ["E"]}, "winner", "one of: E, S, W, N"),
        ({"outcome": "ron", "winner": "E"}, "discarder", "needs"),
        ({}, "outcome", "missing"),
        (DRAW | {"id": 7}, "id", "UUID"),
        (DRAW | {"version": None}, "version", "null"),
        (DRAW | {"reason": "x" * 201}, "reason", "200"),
        (DRAW | {"played_at": "0001-01-01T00:00:00+09:00"}, "played_at", "such as 2026"),
    ],
)
def test_a_bad_deal_names_its_field_and_cause_and_changes_nothing(tablet, match, deal, field, cause):
    response = tablet.send(match, "deals", **deal)

    assert (response.status_code, response["Content-Type"]) == (400, "application/problem+json")
    assert cause in response.json()["errors"][field][0]
    assert tablet.read(f"matches/{match['id']}/")["version"] == Entry.objects.count() == 0


def test_a_match_holds_only_so_many_deals(tablet, match, monkeypatch):
    monkeypatch.setattr("scoring.ledger.fold.MAX_DEALS", 2)

    response = tablet.send(tablet.play(match, DRAW, DRAW), "deals", **DRAW)

    assert (response.status_code, response.json()["code"]) == (409, "too_many_deals")


def test_a_match_that_is_full_of_entries_can_still_be_finished(tablet, match, monkeypatch):
    monkeypatch.setattr("scoring.matches.writing.MAX_ENTRIES", 1)
    match = tablet.play(match, DRAW)

    assert tablet.send(match, "undo").json()["code"] == "too_many_entries"
    assert tablet.write(match, "finish")["status"] == "finished"
