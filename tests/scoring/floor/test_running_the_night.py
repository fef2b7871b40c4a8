"""Walk-ins, closing the night, and the owner's figures."""

from datetime import date, datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

from scoring.floor import walk_ins
from scoring.floor.models import WalkIn
from scoring.matches.models import Match
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL
from tests.scoring.leagues.secretary import player_id, refusal
from tests.support.pages import open_page

WALK_INS = "floor/walk-ins/"


def waiting(caller):
    return [each["player"]["name"] for each in caller.read(WALK_INS)["results"]]


def statuses():
    return list(Match.objects.order_by("table__name").values_list("status", flat=True))


def test_walk_ins_wait_in_order_until_they_are_seated_or_the_night_ends(floor_staff, table, players):
    for player in players:
        floor_staff.create(WALK_INS, player=str(player.pk))
    floor_staff.create(WALK_INS, name="Sora")
    assert waiting(floor_staff) == ["Mina", "Jun", "Hana", "Leo", "Sora"]

    floor_staff.start(table, players[:3])
    floor_staff.create(WALK_INS, player=player_id("Mina"))
    assert waiting(floor_staff) == ["Leo", "Sora", "Mina"]

    WalkIn.objects.update(arrived_at=WalkIn.objects.first().arrived_at - timedelta(days=1))
    assert waiting(floor_staff) == []


def test_a_refused_walk_in_adds_no_guest(floor_staff, players, monkeypatch):
    floor_staff.create(WALK_INS, player=player_id("Mina"))
    assert refusal(floor_staff.post(WALK_INS, {"player": player_id("Mina")})) == (409, "already_waiting")
    assert refusal(floor_staff.post(WALK_INS, {})) == (400, "invalid")
    monkeypatch.setattr(walk_ins, "MAX_WAITING", 1)
    assert refusal(floor_staff.post(WALK_INS, {"name": "Sora"})) == (409, "too_many_waiting")
    assert len(floor_staff.read("players/")["results"]) == len(players)


def test_a_merged_person_waits_once_and_a_leaver_not_at_all(secretary, staff):
    for name in ("Kim", "Lee", "Kimm"):
        staff.create(WALK_INS, player=player_id(name))
    secretary.merge("Kim", "Kimm")
    assert waiting(staff) == ["Kimm", "Lee"]
    secretary.do(f"players/{player_id('Lee')}/anonymise/")
    assert waiting(staff) == ["Kimm"]


def test_closing_finishes_what_was_played_and_voids_what_was_not(floor_staff, match, players):
    floor_staff.play(match, WORKED_DEAL)
    for name in ("Table 2", "Table 3"):
        floor_staff.start(add_table(name=name), players)
    floor_staff.create(WALK_INS, name="Sora")

    page = open_page(floor_staff, "/floor/close/").send({"form-2-action": "leave"})

    assert (page.path, statuses(), waiting(floor_staff)) == ("/floor/", ["finished", "void", "playing"], [])


def test_a_deal_that_staff_have_not_seen_stops_the_whole_closing(floor_staff, match, players):
    other = floor_staff.start(add_table(name="Table 2"), players)
    seen = [{"id": each["id"], "version": 0, "action": "void"} for each in (match, other)]
    last = max(match, other, key=lambda each: each["id"])
    floor_staff.play(last, WORKED_DEAL)

    answer = floor_staff.post("floor/close/", {"id": str(uuid4()), "matches": seen})

    assert (refusal(answer), statuses()) == ((409, "stale_version"), ["playing", "playing"])
    assert last["table"]["name"] in answer.json()["detail"]


def test_the_report_counts_friendlies_and_tells_new_players_from_returning(secretary, season, owner):
    secretary.paper(season, "2020-02-28", Mina=1, Jun=-1)
    secretary.paper(season, "2020-03-06", Mina=1, Sora=-1)
    secretary.paper(None, "2020-03-13", Sora=1, Ivo=0, Jun=-1)
    secretary.do(f"results/{secretary.paper(None, '2020-03-13', Ghost=1, Mina=-1)}/void/")

    report = owner.read("floor/report/?from=2020-03-01&to=2020-03-13")

    figures = ("matches", "players", "new_players", "returning_players")
    assert [[row[key] for key in figures] for row in (report, *report["nights"])] == [
        [2, 4, 2, 2],
        [1, 2, 1, 1],
        [1, 3, 1, 2],
    ]


def test_table_hours_belong_to_the_club_night_and_stop_when_a_match_is_abandoned(owner, match):
    friday = datetime(2020, 3, 6, 23, 30, tzinfo=ZoneInfo("Asia/Seoul"))
    Match.objects.update(started_at=friday)
    last_deal = WORKED_DEAL | {"played_at": (friday + timedelta(minutes=85)).isoformat()}
    owner.write(owner.play(match, last_deal), "finish")
    period = f"?from={date(2020, 3, 6)}&to={date(2020, 3, 6)}"

    report = owner.read(f"floor/report/{period}")

    assert [tuple(row.values()) for row in report["hours"]] == [(4, 0, 1), (4, 1, 0.25), (4, 23, 0.5)]
    rows = owner.get(f"floor/report/hours/csv/{period}").content.decode().splitlines()[1:]
    assert [row.replace('"', "").split(",")[::5] for row in rows] == [
        ["23:00", "0.5"],
        ["00:00", "1"],
        ["01:00", "0.25"],
    ]
    assert "Table hours 1.8" in open_page(owner, f"/admin/report/{period}").text
