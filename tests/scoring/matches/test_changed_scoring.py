"""A stored match outlives a change to the engine."""

import pytest
from django.core.management import CommandError, call_command

from scoring.engine.deal import Deal as EnteredDeal
from scoring.matches.models import Deal, Match
from tests.conftest import WORKED_DEAL, totals, tsumo


@pytest.fixture
def played(tablet, match, change_the_engine):
    match = tablet.play(match, tsumo("E"), WORKED_DEAL, tsumo("W"))
    change_the_engine()
    return match


def audit_status(*flags):
    try:
        call_command("audit", *flags)
    except CommandError as error:
        return error.returncode
    return 0


def deals_of(caller, match):
    return caller.read(f"matches/{match['id']}/")["deals"]


def test_the_audit_lists_the_deal_apart_and_says_where_to_correct_it(owner, played, capsys):
    assert audit_status() == 3

    _heading, where, stored, today = capsys.readouterr().out.splitlines()
    assert where.startswith(f"Match {played['id']}, deal 2, on the page /")
    assert owner.browser.get(where.split()[-1]).status_code == 200
    assert ("N pays S 640" in stored, "N pays S 800" in today) == (True, True)


def test_a_repair_restores_what_was_paid(tablet, played, capsys):
    Deal.objects.all().delete()
    Match.objects.update(totals=[0] * 4)
    assert (audit_status(), audit_status("--repair")) == (1, 0)

    assert "scored differently today: 1." in capsys.readouterr().out
    assert tablet.read(f"matches/{played['id']}/") | {"server_time": 0} == played | {"server_time": 0}


def test_undo_and_strike_take_back_what_was_paid_even_from_a_damaged_row(tablet, played):
    nothing = dict.fromkeys("ESWN", 0)
    Deal.objects.filter(number=2).update(result={"hands": {}, "payments": [], "net": nothing})
    match = tablet.write(tablet.write(played, "undo"), f"deals/{played['deals'][1]['id']}/strike")

    assert totals(match) == [2060, 1980, 1980, 1980]
    assert tablet.read(f"matches/{match['id']}/history/")["results"][-1]["change"] == [0, -640, -16, 656]
    assert audit_status() == 0


def test_a_correction_scores_the_deal_again_and_satisfies_the_audit(floor_staff, played):
    match = floor_staff.write(played, f"deals/{played['deals'][1]['id']}/correct", **WORKED_DEAL)

    assert match["deals"][1]["net"]["S"] == 800
    assert audit_status() == 0


@pytest.mark.parametrize(("first_winner", "paid"), [("E", 640), ("S", 1200)])
def test_a_rotation_scores_again_only_the_deals_whose_winds_change(tablet, played, first_winner, paid):
    route = f"deals/{played['deals'][0]['id']}/correct"
    match = tablet.write(played, route, rotate_later=True, **tsumo(first_winner, points=20))

    assert max(match["deals"][1]["net"].values()) == paid
    assert audit_status("--repair") == 0
    assert deals_of(tablet, match) == match["deals"]


def test_a_deal_that_is_now_refused_still_stands(tablet, played, monkeypatch, capsys):
    monkeypatch.setattr("scoring.engine.deal.MAX_TYPED_POINTS", 40)
    match = tablet.write(played, "insert", after=played["deals"][1]["id"], outcome="draw")
    Deal.objects.all().delete()

    assert audit_status("--repair") == 0
    assert "today:  refused (out_of_range)" in capsys.readouterr().out
    assert deals_of(tablet, match) == match["deals"]


def test_a_change_to_who_deals_next_moves_no_stored_deal(tablet, played, monkeypatch, capsys):
    monkeypatch.setattr(EnteredDeal, "dealer_stays", lambda deal, settings: False)
    Deal.objects.all().delete()

    assert audit_status("--repair") == 0
    assert "deal 1, on the page" in capsys.readouterr().out
    assert deals_of(tablet, played) == played["deals"]


def test_a_void_match_is_not_listed_since_nobody_can_correct_it(floor_staff, played):
    floor_staff.write(played, "void")

    assert audit_status() == 0


def test_the_history_shows_each_hand_as_it_was_scored_at_the_time(owner, played):
    owner.write(played, f"deals/{played['deals'][1]['id']}/correct", reason="New rounding", **WORKED_DEAL)

    _first, worked, _last, correction = owner.read(f"matches/{played['id']}/history/")["results"]

    assert (worked["hands"]["S"]["score"], worked["hands_before"]) == (160, None)
    assert (correction["hands_before"]["S"]["score"], correction["hands"]["S"]["score"]) == (160, 200)
