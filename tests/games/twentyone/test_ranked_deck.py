from datetime import date
from uuid import uuid4

import pytest

from games.daily.models import Day
from games.daily.services import close_days
from games.twentyone.engine.cards import CARDS, RANKS
from games.twentyone.engine.review import best_total
from games.twentyone.models import Deck
from tests.conftest import sign_up

pytestmark = pytest.mark.usefixtures("clock")
TRIES = "games/twenty-one/tries/"


@pytest.fixture
def deck(db):
    """A, 2, 3 and so on, four times over."""
    return Deck.objects.create(day=Day.objects.create(date=date(2026, 12, 25)), cards=CARDS)


def send(member, game, action, **body):
    return member.post(
        f"{TRIES}{game['id']}/{action}/", {"id": str(uuid4()), "version": game["version"]} | body
    )


def play(member, letters):
    game = member.post(TRIES).json()
    for letter in letters.replace(" ", ""):
        response = send(member, game, "draw" if letter == "d" else "stand")
        assert response.status_code == 201, response.json()
        game = response.json()
    return game


def ranking(member):
    rows = member.read("games/twenty-one/ranking/?date=2026-12-25")["results"]
    return [(row["rank"], row["player"]["name"], row["total"], row["busts"]) for row in rows]


def test_a_game_shows_its_hand_and_the_counts_and_no_undrawn_card(member, deck):
    game = play(member, "dd")
    assert game == {
        "id": game["id"],
        "date": "2026-12-25",
        "version": 2,
        "status": "playing",
        "ending": None,
        "stage": 1,
        "stage_score": 0,
        "hands_left": 4,
        "hand": ["A", "2"],
        "remaining": dict.fromkeys(RANKS, 4) | {"A": 3, "2": 3},
        "total": 0,
        "busts": 0,
        "played": [],
    }


def test_no_answer_depends_on_the_order_of_undrawn_cards(member, deck):
    game = play(member, "dd")

    def answers():
        page = member.browser.get("/games/twenty-one/ranked/").context["data"]
        paths = [TRIES, f"{TRIES}{game['id']}/", f"{TRIES}{game['id']}/review/"]
        return [page, member.post(TRIES).content, *(member.get(path).content for path in paths)]

    before = answers()
    Deck.objects.update(cards=[*CARDS[:2], *reversed(CARDS[2:])])
    assert answers() == before


def test_one_game_a_day_on_one_deck_that_exists_only_from_its_day(member, owner, clock):
    begun, resumed = member.post(TRIES), member.post(TRIES)
    assert (begun.status_code, resumed.status_code, resumed.json()) == (201, 200, begun.json())
    assert play(member, "dd")["remaining"] == play(owner, "dd")["remaining"]
    assert Deck.objects.count() == 1
    clock.set("2026-12-26 00:00")
    assert member.create(TRIES)["date"] == "2026-12-26"
    first, second = Deck.objects.values_list("cards", flat=True)
    assert first != second
    assert sorted(first) == sorted(CARDS)


def test_writes_are_answered_as_a_matchs_are(member, deck):
    game, known = member.create(TRIES), str(uuid4())
    assert send(member, game, "stand").json()["code"] == "empty_hand"
    drawn, again = send(member, game, "draw", id=known), send(member, game, "draw", id=known)
    assert (drawn.status_code, again.status_code, again.json()["hand"]) == (201, 200, ["A"])
    assert send(member, drawn.json(), "stand", id=known).json()["code"] == "id_reused"
    stale = send(member, game, "draw").json()
    assert (stale["status"], stale["code"], stale["game"]) == (409, "stale_version", drawn.json())
    assert send(member, drawn.json(), "draw", total=400).json()["code"] == "unknown_field"


def test_a_game_is_its_players_alone(member, owner, tablet, stranger):
    game = member.create(TRIES)
    assert [send(caller, game, "draw").status_code for caller in (stranger, tablet, owner)] == [401, 403, 404]
    assert owner.read(TRIES)["results"] == []


def test_finished_games_rank_by_total_then_fewer_busts(member, deck):
    finished = play(member, "ds ds ds ds")
    assert send(member, finished, "draw").json()["code"] == "game_finished"
    play(sign_up("level"), "ds ds ds ds")
    play(sign_up("bust"), "ds ds ds dddd")
    play(sign_up("unfinished"), "ds ds")
    play(sign_up("best"), "dds ds ds ds")
    assert [row[1:] for row in ranking(member)][::3] == [("best", 25, 0), ("bust", 16, 1)]
    assert [row[0] for row in ranking(member)] == [1, 2, 2, 4]


def test_fewer_busts_break_a_tie(member, deck):
    Deck.objects.update(cards=[*"KKK222KKKKKK"])
    play(member, "ddd ds ds ds")
    play(sign_up("twice"), "ddd ddds ddd ddd")
    assert ranking(member) == [(1, "Mina", 6, 1), (2, "twice", 6, 3)]


def test_at_one_in_the_morning_open_games_end_as_they_stand(member, owner, deck, clock):
    clock.set("2026-12-25 23:59")
    game = play(member, "ds")
    owner.create(TRIES)
    clock.set("2026-12-26 00:59")
    assert member.browser.get("/games/twenty-one/ranked/").context["data"]["game"] == game
    assert '<p class="notice warning" id="new-day">' in member.browser.get("/games/twenty-one/ranked/").text
    game = send(member, game, "draw").json()
    clock.set("2026-12-26 01:00")
    assert send(member, game, "stand").json()["code"] == "day_closed"
    assert member.read(f"{TRIES}{game['id']}/")["status"] == "finished"
    assert member.browser.get("/games/twenty-one/ranked/").context["data"]["game"] is None
    for _ in range(2):
        close_days()
        assert ranking(member) == [(1, "Mina", 11, 0)]


def test_the_review_opens_when_the_day_has_closed(member, deck, clock):
    game = play(member, "ds ds ds dddd")
    page, route = f"/games/twenty-one/ranked/{game['id']}/", f"{TRIES}{game['id']}/review/"
    assert member.get(route).json()["code"] == "day_open"
    assert member.browser.get(page).status_code == 409
    clock.set("2026-12-26 01:00")
    review = member.read(route)
    assert (review["total"], review["best_total"]) == (16, best_total(CARDS))
    last = {
        "stage": 1,
        "hand": ["4", "5", "6"],
        "action": "draw",
        "card": "7",
        "busting_cards": 28,
        "cards_left": 46,
    }
    assert review["decisions"][-1] == last
    assert "28/46" in member.browser.get(page).text
    assert page in member.browser.get("/games/twenty-one/ranked/").text


def test_members_open_on_the_ranked_deck_and_guests_on_the_open_one(member, stranger):
    assert member.browser.get("/games/twenty-one/").url == "/games/twenty-one/ranked/"
    assert stranger.browser.get("/games/twenty-one/").url == "/games/twenty-one/open/"
