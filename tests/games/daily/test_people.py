"""Merging, unmerging and anonymising reach the puzzles."""

from uuid import uuid4

import pytest

from games.daily.services import close_days
from games.twentyone.services import begin
from parlour.members.models import Player
from scoring.leagues.people.anonymising import anonymise
from scoring.leagues.people.merging import merge_players, undo_merge
from tests.games.results import RANKING, TODAY, december, give_result, month

pytestmark = pytest.mark.usefixtures("clock", "db")


@pytest.fixture
def duplicate():
    return Player.objects.create(name="Mina K")


def merge(duplicate, member):
    return merge_players(duplicate_id=duplicate.pk, kept_id=member.account.player_id, by=None)


def ranking(member):
    rows = member.read(f"{RANKING}?date={TODAY}")["results"]
    return [(row["rank"], row["player"]["name"], row["total"]) for row in rows]


def test_the_month_has_one_row_for_merged_players_and_counts_a_shared_day_once(member, players, duplicate):
    mina, jun = players[:2]
    for player, day, total in [(duplicate, 23, 90), (duplicate, 24, 90), (mina, 24, 80), (jun, 24, 70)]:
        give_result(player, december(day), total)
    close_days()
    before = month(member)

    merged = merge(duplicate, member)
    assert month(member) == [(1, "Mina", 20, 2), (2, "Jun", 8, 1)]

    undo_merge(merge_id=merged.pk)
    assert month(member) == before == [(1, "Mina K", 20, 2), (2, "Mina", 9, 1), (3, "Jun", 8, 1)]


@pytest.mark.parametrize("has_closed", [False, True])
def test_merged_players_have_one_place_today_until_unmerged(member, players, duplicate, clock, has_closed):
    for player, total in [(duplicate, 90), (players[0], 80), (players[1], 70)]:
        give_result(player, TODAY, total)

    merged = merge(duplicate, member)
    give_result(players[0], TODAY, 85)
    assert ranking(member) == [(1, "Mina", 90), (2, "Jun", 70)]

    if has_closed:
        clock.set("2026-12-26 01:00")
        close_days()
    undo_merge(merge_id=merged.pk)
    assert ranking(member) == [(1, "Mina K", 90), (2, "Mina", 85), (3, "Jun", 70)]
    assert [row[2] for row in month(member)] == ([10, 9, 8] if has_closed else [])


def test_a_merged_player_goes_on_with_the_days_one_game(member, duplicate):
    begun, _ = begin(player=duplicate)
    merge(duplicate, member)

    resumed = member.post("games/twenty-one/tries/")

    assert (resumed.status_code, resumed.json()["id"]) == (200, str(begun.pk))
    assert member.read(f"games/twenty-one/tries/{begun.pk}/") == resumed.json()


def test_anonymising_takes_the_name_out_of_rankings_and_versus_games(member, players, stranger):
    give_result(players[1], TODAY, 90)
    rooms = [stranger.create("games/shisen/versus/", key=str(uuid4()), name=name) for name in ("jun", "Leo")]

    anonymise(player_id=players[1].pk)

    assert ranking(member) == [(1, "Former member", 90)]
    names = [stranger.read(f"games/shisen/versus/{room['id']}/")["players"][0]["name"] for room in rooms]
    assert names == ["", "Leo"]
