from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from parlour.members.models import Player
from scoring.nights.upcoming import next_seat
from tests.conftest import sign_up
from tests.scoring.nights.director import act, fours, plan, read, start
from tests.support.pages import open_page


def announce(staff, days=7, **body):
    starts_at = (timezone.now() + timedelta(days=days)).replace(microsecond=0).isoformat()
    return staff.create("nights/", **{"name": "Open night", "round_count": 2, "starts_at": starts_at} | body)


def enter(staff, night, *players, route="sign-up"):
    return [staff.post(f"nights/{night['id']}/{route}/", {"player": player}).json() for player in players][-1]


@pytest.fixture
def me(club):
    return sign_up("me", player=Player.objects.get(pk=club[0][23]))


def test_the_waiting_list_moves_up_in_order(owner, club):
    players, night = club[0], announce(owner, places=4)
    full = enter(owner, night, *players[:8], players[4])
    assert (set(full["players"]), full["waiting_list"], full["rounds"]) == (
        set(players[:4]),
        players[4:8],
        [],
    )
    assert enter(owner, night, players[0], route="withdraw")["waiting_list"] == players[5:8]
    assert owner.patch(f"nights/{night['id']}/", {"places": 5}).json()["waiting_list"] == players[6:8]
    owner.post(f"players/{players[1]}/anonymise/")
    assert set(read(owner, night)["players"]) == set(players[2:7])


def test_a_member_signs_up_and_withdraws_in_one_tap(owner, me, club):
    night = announce(owner, places=4)
    page = open_page(me, reverse("seating:coming")).send_to("seating:sign-up")
    assert (page.path, "You have a place 1 of 4 places taken" in page.text) == ("/nights/", True)
    page = page.send_to("seating:sign-up")
    enter(owner, night, *club[0][:4])
    assert "You are number 1 on the waiting list" in page.send_to("seating:sign-up").text
    assert me.post(f"nights/{night['id']}/withdraw/", {"player": club[0][0]}).status_code == 403


def test_sign_up_closes_with_the_first_round_or_the_day(owner, me, club):
    started = start(owner, announce(owner, players=club[0][:4])).json()
    for night in (started, announce(owner, days=-2), plan(owner, club[0][:4], [])):
        assert me.post(f"nights/{night['id']}/sign-up/", {}).json()["code"] == "sign_up_closed"


def test_sign_ups_are_ticked_and_those_made_while_the_form_is_open_are_kept(owner, club):
    players, night = club[0], announce(owner)
    enter(owner, night, *players[:6])
    form = open_page(owner, reverse("seating:change", args=[night["id"]]))
    assert set(form.forms[0]["values"]["players"]) == set(players[:6])
    enter(owner, night, players[6])
    enter(owner, night, players[0], route="withdraw")
    form.send(players=[*players[:5], players[9]])
    saved = read(owner, night)
    assert (set(saved["players"]), len(saved["rounds"])) == ({*players[1:5], players[6], players[9]}, 2)


def test_a_sign_up_is_stale_only_for_a_change_of_players(owner, club):
    night = announce(owner)
    path, seen = f"nights/{night['id']}/", {"version": night["version"]}
    assert enter(owner, night, club[0][0])["version"] > night["version"]
    assert owner.patch(path, seen | {"players": club[0][1:5]}).json()["code"] == "stale_version"
    assert owner.patch(path, seen | {"name": "Saturday"}).json()["players"] == club[0][:1]
    assert owner.patch(path, seen | {"name": "Sunday"}).json()["code"] == "stale_version"


def test_a_sign_up_after_the_draw_is_not_left_out(owner, me, club):
    night = announce(owner, players=club[0][:4])
    me.post(f"nights/{night['id']}/sign-up/", {})
    assert start(owner, night).json()["code"] == "draw_outdated"


def test_a_night_needs_players_or_a_date(owner):
    assert owner.post("nights/", {"name": "Friday", "round_count": 2}).json()["code"] == "player_count"


def test_staff_announce_a_night_on_the_page_in_the_clubs_time(owner):
    owner.browser.get("/")
    page = open_page(owner, reverse("seating:new"), later="")
    page.forms[0]["action"] += "?later"
    assert "Nobody has signed up yet." in page.send(day="2999-01-08", time="19:30", places=12).text
    [night] = owner.read("nights/")["results"]
    [event] = Calendar.from_ical(
        owner.client.get(f"/api/v1/nights/{night['id']}/calendar/", HTTP_ACCEPT="text/calendar").content
    ).events
    assert event.start.isoformat() == "2999-01-08T10:30:00+00:00"


def test_the_calendar_keeps_a_name_as_text(owner, me):
    night = announce(owner, name="금요일; a, b\\c END:VEVENT", minutes=45)
    answer = me.browser.get(reverse("seating:calendar", args=[night["id"]]))
    [event] = Calendar.from_ical(answer.content).events
    assert (event["summary"], event.duration) == (night["name"], timedelta(minutes=90))


@pytest.mark.parametrize("page", ["leagues:index", "floor:floor"])
def test_pages_link_to_the_soonest_night(owner, me, page):
    _later, soonest, _past = (announce(owner, days=days, name=f"In {days}") for days in (9, 3, -3))
    html = me.browser.get(reverse(page)).text
    assert "In 3" in html
    assert reverse("seating:board", args=[soonest["id"]]) in html


def test_my_seat_is_the_match_in_play_and_then_the_next_rounds(owner, club):
    night = plan(owner, club[0][:8], club[1], round_count=2)
    [sitting, _other] = act(owner, night, "start").json()["rounds"][0]["sittings"]
    south = Player.objects.get(pk=sitting["players"][1]["id"]).pk
    assert (next_seat(south).round.number, next_seat(south).position) == (1, 1)
    owner.write({"id": sitting["match"], "version": 0}, "finish")
    place = next_seat(south)
    assert fours(night["rounds"][1])[place.sitting.number - 1][place.position] == str(south)
    assert place.round.number == 2


def test_only_a_public_leagues_night_needs_no_sign_in(owner, stranger, club, season):
    night = plan(owner, club[0][:4], club[1], season=str(season.pk))
    owner.create("matches/", table=club[1][5], players=club[0][:4])
    board = reverse("seating:board", args=[night["id"]])
    assert stranger.browser.get(board).status_code == 302
    owner.patch(f"leagues/{season.league_id}/", {"is_public": True})
    assert "Player 3" in stranger.browser.get(board).text
    assert (read(stranger, night)["warnings"], len(read(owner, night)["warnings"])) == ([], 4)
