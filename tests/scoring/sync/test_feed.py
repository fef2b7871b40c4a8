"""The change feed. `tests/resending/` also checks it against every form and route."""

from datetime import timedelta
from io import BytesIO
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from parlour.changes import reading
from parlour.changes.models import Change, Checkpoint
from parlour.jobs.runner import run_due
from parlour.members.models import Player
from parlour.ops.backups.dump import dump
from parlour.ops.backups.restore import restore
from scoring.leagues.models import Season
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, pair
from tests.scoring.leagues.secretary import player_id, refusal
from tests.scoring.spreadsheets.test_uploads import CSV, send, settled, step
from tests.support.feed import changes_since, followed_by


def kinds(told):
    return sorted(kind for kind, _pk in told)


def now(caller):
    return caller.read("changes/")["cursor"]


def test_a_quiet_club_has_nothing_to_tell(member, match):
    cursor = now(member)
    assert member.read(f"changes/?since={cursor}") == {"results": [], "next": None, "cursor": cursor}


def test_a_quiet_poll_reads_the_log_by_its_index_even_after_a_large_import(member):
    Change.objects.bulk_create(Change(kind="player", subject=uuid4()) for _ in range(5000))
    with connection.cursor() as database:
        database.execute("ANALYZE changes_change")
        cursor = now(member)
        with CaptureQueriesContext(connection) as queries:
            member.read(f"changes/?since={cursor}")
        reads = [query["sql"] for query in queries if '"changes_change"' in query["sql"]]
        assert reads
        for sql in reads:
            database.execute(f"{connection.ops.explain_query_prefix()} {sql}")
            assert "changes_in_order" in str(database.fetchall()), sql


def test_a_deal_changes_only_its_match_and_a_dry_run_nothing(member, tablet, match):
    with followed_by(member) as told:
        tablet.send(match, "finish?dry_run=true")
        tablet.play(match, WORKED_DEAL, WORKED_DEAL)
    assert told == {("match", match["id"]): False}


def test_a_change_to_a_name_reaches_all_that_shows_it(secretary, owner, season, finished, table, players):
    ids = [str(player.pk) for player in players]
    owner.create("nights/", name="Friday", players=ids, round_count=1)
    duplicate = player_id("Junn")
    secretary.paper(season, Junn=1, Sora=-1)
    for change in (
        lambda: owner.patch(f"players/{ids[0]}/", {"name": "Minah"}),
        lambda: owner.patch(f"tables/{table.pk}/", {"name": "Window"}),
        lambda: owner.patch(f"seasons/{season}/", {"name": "Autumn", "min_deals": 5}),
        lambda: owner.patch(f"seasons/{season}/", {"min_deals": 0, "ties": "seat"}),
        lambda: owner.create("merges/", duplicate=duplicate, kept=ids[1]),
        lambda: owner.delete(f"merges/{owner.read('merges/')['results'][0]['id']}/"),
        lambda: owner.post(f"players/{ids[1]}/anonymise/"),
    ):
        with followed_by(owner) as told:
            change()
        assert told


def test_what_is_gone_is_marked_deleted(secretary, owner, finished, season):
    empty = secretary.season(name="Mistake")
    with followed_by(owner) as told:
        owner.delete(f"seasons/{empty}/")
        owner.write(finished, "resume")
    assert kinds(key for key in told if told[key]) == ["result", "season"]


def test_an_import_appears_at_once_and_vanishes_when_it_is_taken_back(secretary, owner, season):
    record = settled(owner, send(owner, Season.objects.get(), CSV))
    with followed_by(owner) as stored:
        step(owner, record, "store")
    with followed_by(owner) as gone:
        owner.post(f"imports/{record['id']}/take-back/")
        run_due()
    assert kinds(stored).count("result") == 3
    assert {key for key in gone if gone[key]} == stored.keys() - {("season", season)}


def test_a_device_is_told_only_of_what_it_may_read(secretary, owner, tablet, table, players):
    other, wall = add_table(name="Table 2"), pair()
    with followed_by(tablet) as at_table, followed_by(wall) as on_wall:
        owner.create("players/", name="Sora")
        elsewhere = owner.write(owner.play(owner.start(other, players), WORKED_DEAL), "finish")
        owner.create("nights/", name="Friday", players=[str(each.pk) for each in players], round_count=1)
    assert (kinds(at_table), kinds(on_wall)) == (["player", "table"], ["match", "night", "table"])

    match, season = tablet.start(table, players), secretary.season()
    owner.post(f"matches/{elsewhere['id']}/season/", {"season": season})
    with followed_by(tablet) as told:
        owner.write(match, "move", table=str(other.pk))
        owner.post(f"matches/{elsewhere['id']}/season/", {"season": None})
    assert kinds(key for key in told if told[key]) == ["match", "result"]


def test_a_tablet_is_told_of_each_night_that_it_gains_or_loses(owner, tablet, season, players):
    league = f"leagues/{owner.read(f'seasons/{season}/')['league']}/"
    night = str(uuid4())
    plan = {"name": "Friday", "round_count": 1, "players": [str(each.pk) for each in players]}
    for change, is_gone in (
        (lambda: owner.patch(league, {"is_public": True}), None),
        (lambda: owner.create("nights/", id=night, season=season, **plan), False),
        (lambda: owner.patch(f"nights/{night}/", {"season": None}), True),
        (lambda: owner.patch(f"nights/{night}/", {"season": season}), False),
        (lambda: owner.patch(league, {"is_public": False}), True),
        (lambda: owner.patch(f"nights/{night}/", {"name": "Private"}), None),
        (lambda: owner.patch(league, {"is_public": True}), False),
        (lambda: [owner.delete(f"nights/{night}/"), owner.patch(league, {"is_public": False})], True),
    ):
        with followed_by(tablet) as told:
            change()
        assert told.get(("night", night)) is is_gone


def test_a_match_changes_when_its_rematch_leaves_the_table(owner, finished, table, players):
    rematch = owner.start(table, players, rematch_of=finished["id"])
    with followed_by(owner) as told:
        owner.write(rematch, "move", table=str(add_table(name="Table 2").pk))
    assert owner.read(f"matches/{finished['id']}/")["rematch"] is None
    assert ("match", finished["id"]) in told


def test_a_list_by_id_misses_nobody_who_is_seated_while_it_is_read(owner, table, players):
    Player.objects.bulk_create(Player(name=name) for name in "ABCD")
    page = owner.read("players/?order=id&page_size=4")
    seen = [row["id"] for row in page["results"]]
    owner.start(table, Player.objects.exclude(pk__in=seen))

    page = owner.client.get(page["next"]).json()

    assert seen + [row["id"] for row in page["results"]] == sorted(
        str(each.pk) for each in Player.objects.all()
    )
    assert page["next"] is None


@pytest.mark.parametrize(("query", "rows_a_page"), [("&page_size=2", 5000), ("", 3)])
def test_pages_leave_nothing_out(owner, monkeypatch, query, rows_a_page):
    monkeypatch.setattr(reading, "ROWS_A_PAGE", rows_a_page)
    cursor, added = now(owner), []
    for number in range(7):
        added.append(owner.create("players/", name=f"Guest {number}")["id"])
        if number == 2:
            now(owner)
    assert owner.read(f"changes/?since={cursor}{query}")["next"]
    told, cursor = changes_since(owner, cursor, query)
    assert [pk for _kind, pk in told] == added
    assert changes_since(owner, cursor)[0] == {}


def test_pruning_expires_only_cursors_that_were_replaced_a_month_ago(owner):
    cursors = []
    for name in ("A", "B"):
        owner.create("players/", name=name)
        cursors.append(now(owner))
    Checkpoint.objects.update(made_at=F("made_at") - reading.KEPT_FOR - timedelta(minutes=1))
    newcomer = owner.create("players/", name="C")["id"]

    reading.prune()

    assert refusal(owner.get(f"changes/?since={cursors[0]}")) == (410, "cursor_expired")
    assert list(changes_since(owner, cursors[1])[0]) == [("player", newcomer)]
    assert Change.objects.count() == 2


def test_a_cursor_from_before_a_restore_is_expired(db):
    wall, backup = pair(), BytesIO()
    dump(backup)
    cursor = now(wall)
    backup.seek(0)
    restore(backup)
    assert now(wall).partition(".")[0] == cursor.partition(".")[0]
    assert refusal(wall.get(f"changes/?since={cursor}")) == (410, "cursor_expired")


@pytest.mark.parametrize("cursor", ["soon", "1.2", f"{'9' * 19}.{'a' * 32}"])
def test_text_that_is_no_cursor_is_refused(member, cursor):
    assert refusal(member.get(f"changes/?since={cursor}")) == (400, "invalid")


OUT_OF_ORDER = """
from threading import Event, Thread
from parlour.changes.reading import changes_since, present_cursor
from parlour.core.db import write_transaction
from parlour.members.models import Player
from parlour.members.players import add_player
from django.db.models import Q

def poll(cursor):
    page = changes_since(cursor, Q(), most=10)
    print([Player.objects.get(pk=pk).name for _kind, pk in page.subjects])
    return page.cursor

def slow_writer():
    with write_transaction():
        add_player(name="began first")
        has_written.set()
        may_commit.wait()

has_written, may_commit, cursor = Event(), Event(), present_cursor()
writer = Thread(target=slow_writer)
writer.start()
has_written.wait()
add_player(name="committed first")
cursor = poll(cursor)
may_commit.set()
writer.join()
poll(poll(cursor))
"""


def test_a_change_that_commits_late_on_postgresql_is_not_skipped(start_server, postgresql_url):
    """Each thread has a connection of its own."""
    site = start_server(postgresql_url=postgresql_url, start=False)
    assert site.shell(OUT_OF_ORDER).splitlines() == ["['committed first']", "['began first']", "[]"]
