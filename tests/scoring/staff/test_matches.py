from datetime import UTC, datetime

import pytest

from parlour.members.models import Player
from scoring.matches.models import Entry, Match
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL
from tests.scoring.staff.pages import visit


def test_the_list_shows_the_totals_that_the_tablet_does(floor_staff, tablet, match):
    tablet.play(match, WORKED_DEAL)
    assert "Mina 2,000 Jun 2,640 Hana 2,016 Leo 1,344" in visit(floor_staff, "matches").text


def test_filters_narrow_the_list(floor_staff, match):
    window = add_table(name="Window")
    other = floor_staff.start(window, [Player.objects.create(name=f"Guest {n}") for n in range(4)])
    floor_staff.write(other, "finish")
    # 01:00 on 2 March in Seoul, which is still the night of 1 March.
    Match.objects.filter(pk=other["id"]).update(started_at=datetime(2025, 3, 1, 16, tzinfo=UTC))

    def found(**query):
        text = visit(floor_staff, "matches", **query).text
        return [name for name in ("Mina", "Guest 0") if name in text]

    assert found() == ["Mina", "Guest 0"]
    assert found(player="leo") == found(status="playing") == ["Mina"]
    assert found(table=window.pk) == found(day="2025-03-01") == ["Guest 0"]
    assert found(day="2025-03-02") == []


@pytest.mark.parametrize("query", [{"day": "9999-12-31"}, {"table": "1"}, {"player": "\0"}, {"status": "x"}])
def test_a_bad_filter_is_shown_at_its_field(floor_staff, match, query):
    assert visit(floor_staff, "matches", **query).errors.keys() == query.keys()


def test_finishing_is_one_entry_in_the_ledger_however_often_it_is_tapped(floor_staff, match):
    page = visit(floor_staff, "match", match["id"])
    assert "The match is finished." in page.send(kind="finish").text
    assert "That is done already" in page.send(kind="finish").text
    entry = Entry.objects.get()
    assert (entry.kind, entry.account, entry.match.status) == ("finish", floor_staff.account, "finished")


def test_voiding_needs_a_reason_and_keeps_it(floor_staff, match):
    asked = visit(floor_staff, "match", match["id"]).send(kind="void")
    assert list(asked.errors) == ["reason"]
    assert "Voided" in asked.send(kind="void", reason="A test of the tablet").text
    assert Entry.objects.get().reason == "A test of the tablet"


def test_a_deal_entered_meanwhile_is_shown_before_the_match_is_closed(floor_staff, tablet, match):
    page = visit(floor_staff, "match", match["id"])
    tablet.play(match, WORKED_DEAL)
    again = page.send(kind="finish")
    assert "Someone else has changed this match" in again.text
    assert "Jun 2,640" in again.text
    assert Match.objects.get().status == "playing"
    again.send(kind="finish")
    assert Match.objects.get().status == "finished"
