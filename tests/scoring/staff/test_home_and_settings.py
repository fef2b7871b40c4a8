from datetime import time, timedelta

import pytest
from django.utils import timezone

from parlour.club.selectors import current_club
from parlour.club.services import update_club
from parlour.members.players import add_player, update_player
from scoring.matches.models import Match
from tests.scoring.staff.pages import visit


def test_an_empty_parlour_is_led_to_a_table_and_then_to_a_tablet(floor_staff):
    assert "A match needs a table." in visit(floor_staff, "home").text
    visit(floor_staff, "table-add").send()
    assert "No tablet is paired yet." in visit(floor_staff, "home").text


def test_staff_are_warned_when_the_tablets_address_is_no_longer_this_computers(floor_staff, tablet):
    assert "Nothing needs your attention." in visit(floor_staff, "home").text
    update_club(last_link_address="http://203.0.113.7:8000")
    assert "The router has given this computer a new address" in visit(floor_staff, "home").text


def test_a_match_left_open_for_hours_is_pointed_out(floor_staff, match):
    assert "still open" not in visit(floor_staff, "home").text
    Match.objects.update(updated_at=timezone.now() - timedelta(hours=4))
    assert "1 match is still open" in visit(floor_staff, "home").text


def test_namesakes_are_pointed_out_until_a_nickname_tells_them_apart(floor_staff):
    add_player(name="김민수")
    assert "김민수" not in visit(floor_staff, "home").text
    second = add_player(name="김민수")[0]
    assert "More than one player is called “김민수”" in visit(floor_staff, "home").text
    update_player(player=second, name="김민수", nickname="막내", is_listed=True)
    assert "김민수" not in visit(floor_staff, "home").text


def test_a_new_owner_is_asked_once_about_the_assumed_values(owner, table):
    assert "Check the assumed values" in visit(owner, "home").text
    page = visit(owner, "rules-check")
    assert "Full flush 3 fan" in page.text
    assert "Penalty for a false win 300" in page.text
    assert "Self-draw" not in page.text
    assert "Starting stack" not in page.text
    assert "Check the assumed values" not in page.send().text


def test_the_owner_sets_the_parlour_up(owner):
    visit(owner, "club").send(
        name="East Wind", time_zone="Europe/Paris", day_cutoff="04:30", address="10.0.0.5:81/"
    )
    club = current_club()
    assert (club.name, club.time_zone, club.day_cutoff) == ("East Wind", "Europe/Paris", time(4, 30))
    assert club.address == "http://10.0.0.5:81"


@pytest.mark.parametrize(
    "typed",
    ["javascript:alert(1)", "http://10.0.0.5/path", "10.0.0.5:99999", "http://unknown.example", "a b"],
)
def test_an_address_that_would_lead_nowhere_is_refused(owner, typed):
    assert list(visit(owner, "club").send(address=typed).errors) == ["address"]
    assert current_club().address == ""
