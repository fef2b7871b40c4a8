"""Conditional reads, `?omit=rules` and `?since=`."""

from random import Random

from django.db import connection

from games.daily.days import today
from parlour.jobs.runner import run_due
from parlour.members.models import Player
from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.leagues.secretary import player_id
from tests.support.tags import assert_each_changes_the_tag

DRAW = {"outcome": "draw"}


def rename(owner, name):
    return lambda: owner.patch(f"players/{player_id(name)}/", {"nickname": "new"})


def test_a_match_answers_304_until_anything_in_it_changes(secretary, owner, match, table, players):
    path, season = f"matches/{match['id']}/", secretary.season()
    assert_each_changes_the_tag(
        owner,
        path,
        lambda: owner.write(owner.play(match, WORKED_DEAL), "finish"),
        rename(owner, "Mina"),
        lambda: owner.patch(f"tables/{table.pk}/", {"name": "Window"}),
        lambda: owner.post(f"{path}season/", {"season": season}),
        lambda: owner.patch(f"seasons/{season}/", {"name": "Autumn"}),
        lambda: owner.start(table, players, rematch_of=match["id"]),
        lambda: owner.post(f"players/{players[1].pk}/anonymise/"),
    )


def test_a_tag_is_for_one_language_and_shape_and_gives_no_access(member, stranger, match):
    path = f"matches/{match['id']}/"
    again = {"If-None-Match": member.get(path)["ETag"]}
    assert member.get(path, headers=again | {"Accept-Language": "ko"}).status_code == 200
    assert member.get(path + "?omit=rules", headers=again).status_code == 200
    assert member.get(path + "?since=0", headers=again).status_code == 304
    assert stranger.get(path, headers=again).status_code == 401


def test_standings_and_ratings_answer_304_until_they_change(secretary, owner, season, finished):
    changes = (
        lambda: (secretary.paper(season, Mina=1, Junn=-1), run_due()),
        rename(owner, "Mina"),
        lambda: secretary.merge("Junn", "Jun"),
    )
    assert_each_changes_the_tag(owner, "ratings/", *changes[:2])
    more = lambda: secretary.adjust(season, "Leo", 5)  # noqa: E731
    assert_each_changes_the_tag(owner, f"seasons/{season}/standings/", *changes, more)


def test_a_seasons_page_answers_304_until_it_or_its_reader_changes(secretary, season, member, owner):
    path = f"/leagues/seasons/{season}/"
    member.browser.get(path)  # It sets the CSRF cookie.
    assert_each_changes_the_tag(member.browser, path, lambda: secretary.adjust(season, "Leo", 5))
    assert (
        owner.browser.get(path, headers={"If-None-Match": member.browser.get(path)["ETag"]}).status_code
        == 200
    )


def test_a_puzzles_ranking_answers_304_until_it_changes(member, owner):
    def play():
        attempt = member.create("games/shisen/tries/")
        member.create(f"games/shisen/tries/{attempt['id']}/result/", moves=[{"at_ms": 1, "hint": True}])

    assert_each_changes_the_tag(member, f"games/shisen/ranking/?date={today()}", play, rename(owner, "Mina"))


def test_removing_a_player_does_not_bring_an_old_tag_back(member, owner):
    guest = Player.objects.create(name="Imported", version=1)

    def remove_and_rename():
        guest.delete()
        rename(owner, "Mina")()

    assert_each_changes_the_tag(member, f"games/shisen/ranking/?date={today()}", remove_and_rename)


def test_every_answer_with_a_match_can_omit_its_rules(tablet, table, players):
    start = {"table": str(table.pk), "players": [str(player.pk) for player in players]}
    begun = tablet.create("matches/?omit=rules", **start)
    answers = [begun, tablet.write(begun, "deals?omit=rules", **DRAW)]
    answers.append(tablet.send(begun, "undo?omit=rules").json()["match"])
    answers.append(tablet.read(f"matches/{begun['id']}/?omit=rules"))
    whole = tablet.read(f"matches/{begun['id']}/")
    assert [whole.keys() - answer.keys() for answer in answers] == [{"rules"}] * 4
    assert tablet.get(f"matches/{begun['id']}/?omit=deals").status_code == 400


def updated(deals, answer):
    deals = [deal for deal in deals if deal["id"] not in answer["delta"]["removed"]]
    for index, deal in zip(answer["delta"]["indexes"], answer["deals"], strict=True):
        deals.insert(index, deal)
    return deals


def test_a_delta_from_any_version_leads_to_the_whole_match(owner, table, players):
    chance, match = Random(16), owner.start(table, players)
    path, seen = f"matches/{match['id']}/", [match]
    while len(seen) < 25:
        deal = chance.choice(match["deals"])["id"] if match["deals"] else None
        won = tsumo(chance.choice("EEES")) | {"rotate_later": chance.random() < 0.5}
        edits = [
            ("undo", {}),
            (f"deals/{deal}/correct", won),
            (f"deals/{deal}/strike", {}),
            ("insert", won | {"after": deal}),
            ("swap", {"players": [str(each.pk) for each in players[:2]], "since": deal}),
        ]
        route, body = chance.choice(edits) if deal and chance.random() < 0.5 else ("deals", tsumo("E"))
        small = owner.write(match, f"{route}?since={match['version']}", **body)
        before, match = match, owner.read(path)
        assert updated(before["deals"], small) == match["deals"]
        seen.append(match)
    for old in seen:
        assert updated(old["deals"], owner.read(f"{path}?since={old['version']}")) == match["deals"]
    assert owner.read(f"{path}?since=999").keys() == match.keys()


def test_a_write_to_a_long_match_answers_in_under_5_kb(tablet, match, count_queries):
    for _ in range(160):
        match = tablet.write(match, f"deals?since={match['version']}", **tsumo("E"))
    first = tablet.read(f"matches/{match['id']}/deals/?page_size=1")["results"][0]["id"]
    for route, body in (("deals", WORKED_DEAL), (f"deals/{first}/correct", tsumo("E", 20)), ("undo", {})):
        answer = tablet.send(match, f"{route}?since={match['version']}", **body)
        assert (answer.status_code, len(answer.content) < 5000) == (201, True)
        match = answer.json()
    queries = count_queries(lambda: tablet.write(match, f"deals?since={match['version']}", **DRAW))
    assert queries == 9 + (connection.vendor == "postgresql")
