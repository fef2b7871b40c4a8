import io
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from parlour.members.players import add_player
from parlour.ops.backups.restore import restore
from scoring.matches.audit import faults_in
from scoring.matches.models import Match
from scoring.nights.models import WaitingPlayer
from scoring.tables.services import add_table
from tests.conftest import pair, sign_up, tsumo
from tests.parlour.ops.backups import backup_of, contents
from tests.scoring.nights.director import act, plan, read, start


@pytest.fixture
def wait(monkeypatch):
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    return lambda minutes: now.__setitem__(0, now[0] + timedelta(minutes=minutes))


@pytest.fixture
def night(owner, club, wait):
    return start(owner, plan(owner, club[0][:8], club[1], minutes=30)).json()


def matches(staff, night):
    return [staff.read(f"matches/{sitting['match']}/") for sitting in night["rounds"][0]["sittings"]]


def minutes_left(staff, night):
    """On the room's clock, and at each table."""
    clocks = [read(staff, night)["clock"], *matches(staff, night)]
    return [
        (datetime.fromisoformat(each["ends_at"]) - timezone.now()) / timedelta(minutes=1) for each in clocks
    ]


def test_a_pause_keeps_every_tables_time_and_no_match_ends_during_it(owner, night, wait):
    owner.write(matches(owner, night)[1], "extend", minutes=4)
    wait(10)
    assert act(owner, night, "pause").json()["clock"]["paused_seconds"] == 20 * 60
    wait(45)
    assert owner.play(matches(owner, night)[0], tsumo("S"))["status"] == "playing"
    act(owner, night, "pause")
    act(owner, night, "extend", minutes=2)
    assert owner.delete(f"nights/{night['id']}/").json()["code"] == "clock_paused"
    act(owner, night, "resume")
    assert minutes_left(owner, night) == [22, 22, 26]
    wait(23)
    assert [owner.play(match, tsumo("S"))["ended_by"] for match in matches(owner, night)] == ["time", None]
    assert [list(faults_in(match.pk)) for match in Match.objects.all()] == [[], []]


def test_time_is_added_once_when_two_staff_add_it(owner, floor_staff, night):
    for staff in (owner, floor_staff):
        staff.post(f"nights/{night['id']}/extend/", {"minutes": 5, "version": night["version"]})
    assert minutes_left(owner, night) == [35, 35, 35]


def test_the_wall_has_the_clock_until_the_last_table_ends(owner, night):
    wall = pair()
    for match in matches(owner, night):
        assert [clock["round"] for clock in wall.read("nights/clocks/")["results"]] == [1]
        owner.write(match, "finish")
    assert wall.read("nights/clocks/")["results"] == []
    assert act(owner, night, "pause").json()["code"] == "no_clock"


def test_a_paused_night_and_its_waiting_list_survive_a_backup(db):
    def pause():
        desk, (*players, late) = (
            sign_up("desk", roles=["floor"]),
            (str(add_player(name=name)[0].pk) for name in "ABCDE"),
        )
        dated = {"minutes": 30, "places": 4, "starts_at": timezone.now().isoformat()}
        night = plan(desk, players, [str(add_table(name="T").pk)], **dated)
        desk.post(f"nights/{night['id']}/sign-up/", {"player": late})
        start(desk, night)
        assert act(desk, night, "pause").json()["clock"]["paused_seconds"]

    data, rows = backup_of(pause)
    restore(io.BytesIO(data))
    assert (contents(), WaitingPlayer.objects.count()) == (rows, 1)
