from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from parlour.club.models import Club
from parlour.live.wall import WALL_PANELS, WALL_ROWS, Board, BoardRow
from parlour.members.models import Device, Player
from scoring.matches.models import Match
from scoring.tables.models import Table
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, pair, totals, tsumo

ROUTES = ["floor/", "floor/events/", "floor/results/", "floor/leaders/", "floor/boards/"]


def played(caller, table, players, *deals, **options):
    return caller.write(caller.play(caller.start(table, players, **options), *deals), "finish")


def leaders(caller, query=""):
    rows = caller.read(f"floor/leaders/{query}")["results"]
    return [(row["rank"], row["player"]["name"], row["matches"], row["net"]) for row in rows]


@pytest.mark.parametrize("route", ROUTES)
def test_members_and_walls_see_the_floor_and_nobody_else(route, member, tablet, stranger):
    assert [caller.get(route).status_code for caller in (member, pair(), tablet, stranger)] == [
        200,
        200,
        403,
        401,
    ]


@pytest.mark.parametrize("page", ["/floor/", "/wall/"])
def test_the_pages_follow_the_same_rule(page, member, tablet, stranger):
    statuses = [caller.browser.get(page).status_code for caller in (member, pair(), tablet, stranger)]
    assert statuses == [200, 200, 403, 302]


def test_a_table_is_free_then_playing_then_stalled_until_its_next_entry(owner, table, players):
    def state():
        return owner.read("floor/")["tables"][0]["state"]

    assert state() == "free"
    match = owner.start(table, players)
    for minutes, expected in ((19, "playing"), (21, "stalled")):
        Match.objects.update(updated_at=timezone.now() - timedelta(minutes=minutes))
        assert state() == expected
    match = owner.play(match, WORKED_DEAL)
    assert state() == "playing"
    assert totals(owner.read("floor/")["tables"][0]["match"]) == [2000, 2640, 2016, 1344]
    owner.write(match, "finish")
    assert state() == "free"


def test_only_staff_are_told_when_the_latest_tablet_was_heard_from(floor_staff, member, table):
    heard = timezone.now().replace(microsecond=0) - timedelta(hours=1)
    for seen_at, revoked_at in ((heard, None), (heard - timedelta(days=1), None), (timezone.now(), heard)):
        Device.objects.filter(pk=pair(table).device.pk).update(last_seen_at=seen_at, revoked_at=revoked_at)
    assert datetime.fromisoformat(floor_staff.read("floor/")["tables"][0]["tablet_seen_at"]) == heard
    assert member.read("floor/")["tables"][0]["tablet_seen_at"] is None


def test_a_table_out_of_use_shows_only_while_a_match_is_open_on_it(owner, match):
    Table.objects.update(is_retired=True)
    assert len(owner.read("floor/")["tables"]) == 1
    owner.write(match, "void")
    assert owner.read("floor/")["tables"] == []


def test_leaders_sum_finished_matches_whatever_their_stacks_and_share_ranks(owner, table, players):
    played(owner, table, players, tsumo("E"))
    played(owner, table, players, tsumo("E"), rules={"starting_stack": 4000})
    owner.write(played(owner, table, players, tsumo("S", fan=5)), "void")
    owner.play(owner.start(table, players), tsumo("W", fan=5))
    assert leaders(owner) == [
        (1, "Mina", 2, 120),
        (2, "Hana", 2, -40),
        (2, "Jun", 2, -40),
        (2, "Leo", 2, -40),
    ]


def test_a_result_goes_to_the_starter_and_follows_a_merge(owner, table, players):
    guest, double = Player.objects.create(name="Guest"), Player.objects.create(name="mina")
    match = owner.start(table, players)
    match = owner.write(match, "substitute", leaving=str(players[0].pk), joining=str(guest.pk))
    owner.write(owner.play(match, tsumo("E")), "finish")
    played(owner, table, [double, *players[1:]], tsumo("E"))
    Player.objects.filter(pk=double.pk).update(merged_into=players[0])
    assert leaders(owner)[0] == (1, "Mina", 2, 120)
    assert len(leaders(owner)) == 4


@pytest.mark.parametrize(
    ("zone", "began", "night"),
    [
        ("Asia/Seoul", "2026-03-06 23:59", date(2026, 3, 6)),
        ("Asia/Seoul", "2026-03-07 05:59", date(2026, 3, 6)),
        ("Asia/Seoul", "2026-03-07 06:00", date(2026, 3, 7)),
        ("America/New_York", "2026-03-08 06:30", date(2026, 3, 8)),  # After a night of 23 hours.
        ("America/New_York", "2026-11-01 05:30", date(2026, 10, 31)),  # In one of 25.
    ],
)
def test_a_match_belongs_to_the_club_night_on_which_it_began(owner, table, players, zone, began, night):
    Club.objects.update_or_create(pk=1, defaults={"time_zone": zone})
    played(owner, table, players)
    start = datetime.fromisoformat(began).replace(tzinfo=ZoneInfo(zone))
    Match.objects.update(started_at=start, ended_at=start + timedelta(hours=2))
    nights = [night + timedelta(days=days) for days in (-1, 0, 1)]
    assert [len(owner.read(f"floor/results/?date={each}")["results"]) for each in nights] == [0, 1, 0]


@pytest.mark.parametrize("text", ["soon", "2026-02-30", "0001-01-01", "9999-12-31"])
@pytest.mark.parametrize("route", ["results", "leaders"])
def test_a_bad_date_is_named(owner, route, text):
    response = owner.get(f"floor/{route}/?date={text}")
    assert (response.status_code, list(response.json()["errors"])) == (400, ["date"])


def test_boards_are_cut_to_fit_and_empty_ones_skipped(owner, monkeypatch):
    rows = [BoardRow(rank, "Mina", "1") for rank in range(1, 20)]
    monkeypatch.setattr(
        WALL_PANELS, "_entries", {"test": lambda: [Board("Full", "", rows), Board("Bare", "", [])]}
    )
    [board] = owner.read("floor/boards/")["results"]
    assert (board["title"], len(board["rows"])) == ("Full", WALL_ROWS)


def test_the_wall_has_tonights_leaders_in_its_language(owner, table, players):
    played(owner, table, players, WORKED_DEAL)
    boards = pair().get("floor/boards/", headers={"Accept-Language": "ko"}).json()["results"]
    [rows] = [board["rows"] for board in boards if board["title"] == "오늘의 순위"]
    assert rows[0] == {"rank": 1, "name": "Jun", "figure": "+640", "note": "1대국"}


@pytest.mark.parametrize("route", ROUTES)
def test_queries_do_not_grow_with_the_room(owner, route, count_queries):
    def queries_after_adding(tables):
        for name in tables:
            table, four = add_table(name=name), [Player.objects.create(name=name) for _ in range(4)]
            pair(table)
            played(owner, table, four, WORKED_DEAL)
            owner.start(table, four)
        assert owner.get(route).status_code == 200
        return count_queries(lambda: owner.get(route))

    assert queries_after_adding("A") == queries_after_adding("BCD")
