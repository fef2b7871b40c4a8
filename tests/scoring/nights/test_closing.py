"""Closing the night on the floor, and what members are shown as next."""

from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.members.models import Player
from tests.conftest import sign_up
from tests.scoring.nights.director import act, plan, play_round, read
from tests.support.pages import open_page


@pytest.fixture
def me(club):
    return sign_up("me", player=Player.objects.get(pk=club[0][0]))


def close(staff, **choices):
    open_page(staff, "/floor/close/").send(choices)


@pytest.mark.parametrize("tables", [0, 2], ids=["on paper", "at tables"])
def test_a_closed_night_leaves_homes_and_the_wall_until_its_next_round_starts(owner, me, club, tables):
    night = plan(owner, club[0][:8], club[1][:tables], minutes=30)
    act(owner, night, "start")
    act(owner, night, "pause")

    close(owner)

    assert "Friday" not in open_page(me, "/").text
    assert (read(owner, night)["is_closed"], owner.read("nights/clocks/")["results"]) == (True, [])
    assert "closed before its end" in open_page(owner, f"/admin/nights/{night['id']}/").text
    assert act(owner, night, "start").json()["is_closed"] is False
    assert "Friday" in open_page(me, "/").text


def test_a_night_is_closed_between_rounds_but_not_while_a_match_is_left_open(owner, club):
    night = plan(owner, club[0][:8], club[1][:2])
    play_round(owner, night, lambda four: [3, 1, -1, -3])
    close(owner)
    assert read(owner, night)["is_closed"]

    act(owner, night, "start")
    close(owner, **{"form-0-action": "leave"})
    assert not read(owner, night)["is_closed"]


def test_a_night_that_is_not_due_yet_stays_open(owner, club):
    night = plan(owner, club[0][:4], [], starts_at=(timezone.now() + timedelta(minutes=5)).isoformat())
    owner.post("floor/close/", {"matches": []})
    assert read(owner, night)["takes_sign_ups"]


def test_a_night_that_was_played_before_its_date_is_not_next(owner, me, club):
    next_week = (timezone.now() + timedelta(weeks=1)).isoformat()
    night = plan(owner, club[0][:4], club[1][:1], round_count=1, starts_at=next_week)
    assert "Friday" in open_page(me, "/").text
    play_round(owner, night, lambda four: [3, 1, -1, -3])
    assert "Friday" not in open_page(me, "/").text


def test_the_home_of_someone_on_the_waiting_list_follows_the_night(owner, me, club):
    next_week = (timezone.now() + timedelta(weeks=1)).isoformat()
    night = plan(owner, club[0][1:5], [], places=4, starts_at=next_week)
    stream = f"nights/{night['id']}/events/"
    assert stream not in me.browser.get("/").text
    me.post(f"nights/{night['id']}/sign-up/", {})
    assert stream in me.browser.get("/").text
