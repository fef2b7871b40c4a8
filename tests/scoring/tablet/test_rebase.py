"""Writes that another device overtook, made to follow the match as it now is."""

import pytest

from parlour.members.models import Player
from tests.conftest import WORKED_DEAL, totals, tsumo

AT_FIRST = {"E": 0, "S": 1, "W": 2, "N": 3}


@pytest.fixture
def send_rebased(run_js, tablet):
    def send(match, writes):
        function = "(match, writes) => rebase(match, writes, () => crypto.randomUUID())"
        for write in run_js(["sync/writes"], function, [(match, writes)])[0]:
            match = tablet.write(write | {"id": match["id"]}, write["route"].strip("/"), **write["body"])
        return match

    return send


def queued(deal, **more):
    return {"id": "mine", "route": "deals/", "body": deal, "positions": AT_FIRST, **more}


def undo_of(deal_id):
    return {"id": "undo", "route": "undo/", "body": {}, "target": deal_id}


def test_a_deal_stays_with_its_players_under_the_new_winds(tablet, match, send_rebased):
    match = send_rebased(tablet.play(match, tsumo("N", 0)), [queued(WORKED_DEAL)])

    assert match["deals"][1]["entered"] == {
        "outcome": "ron",
        "winner": "E",
        "discarder": "W",
        "hands": {"E": {"points": 42, "fan": 2}, "S": {"points": 8}, "N": {"points": 4}},
    }
    assert totals(match) == [2000, 2960, 2012, 1028]


def test_typed_amounts_stay_with_their_players_too(tablet, match, send_rebased):
    typed = {"outcome": "manual", "net": {"E": -500, "S": 500}}

    assert totals(send_rebased(tablet.play(match, tsumo("N", 0)), [queued(typed)])) == [
        1500,
        2500,
        2000,
        2000,
    ]


def test_a_deal_is_not_charged_to_a_player_who_was_waiting(tablet, table, players, run_js):
    match = tablet.play(tablet.start(table, [*players, Player.objects.create(name="Eun")]), tsumo("N"))

    [[write]] = run_js(["sync/writes"], "(...all) => rebase(...all, String)", [(match, [queued(tsumo("S"))])])

    assert write["version"] < match["version"]


def test_a_deal_that_was_undone_before_it_was_sent_is_never_sent(tablet, match, send_rebased):
    overtaken = tablet.play(match, tsumo("N"))

    assert send_rebased(overtaken, [queued(WORKED_DEAL), undo_of("mine")]) == overtaken


def test_an_undo_takes_back_the_deal_that_was_meant(tablet, match, send_rebased):
    match = tablet.play(match, WORKED_DEAL, tsumo("N"))
    meant, theirs = (deal["id"] for deal in match["deals"])

    assert [deal["id"] for deal in send_rebased(match, [undo_of(meant)])["deals"]] == [theirs]


def test_an_undo_that_another_device_has_made_is_not_made_twice(tablet, match, send_rebased):
    match = tablet.play(match, WORKED_DEAL, tsumo("N"))
    undone = tablet.write(match, "undo")

    assert send_rebased(undone, [undo_of(match["deals"][1]["id"])]) == undone


def test_a_correction_stays_with_its_players_after_its_deal_was_rotated(tablet, match, send_rebased):
    match = tablet.play(match, tsumo("S", 40))
    target = match["deals"][0]["id"]
    match = tablet.write(match, "insert", after=None, rotate_later=True, **tsumo("S", 20))

    match = send_rebased(match, [queued(tsumo("S", 50), route=f"deals/{target}/correct/", target=target)])

    assert match["deals"][1]["entered"] == tsumo("E", 50)
