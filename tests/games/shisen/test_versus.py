from uuid import uuid4

import pytest

from games.shisen import versus
from games.shisen.models import Room
from parlour.jobs.runner import run_due
from parlour.jobs.schedule import sweep
from tests.conftest import Caller
from tests.games.play import blocked_pair, board_of

pytestmark = pytest.mark.usefixtures("clock", "db")
ROOMS = "games/shisen/versus/"


class Guest(Caller):
    def __init__(self, room_id):
        super().__init__()
        self.key, self.path = str(uuid4()), f"{ROOMS}{room_id}/"

    @property
    def room(self):
        return self.read(self.path)

    @property
    def board(self):
        return board_of(self.room["game"]["board"])

    def ask(self, route, **body):
        return self.post(f"{self.path}{route}/", {"key": self.key} | body)

    def move(self, pair, **body):
        room = self.room
        seen = {"round": room["round"], "reshuffles": room["game"]["reshuffles"]}
        return self.ask("moves", **({"id": str(uuid4()), "pair": pair} | seen | body))

    def take_pair(self):
        return self.move(next(self.board.open_pairs()))


@pytest.fixture
def host():
    room_id = str(uuid4())
    host = Guest(room_id)
    host.create(ROOMS, id=room_id, key=host.key, name="Mina")
    return host


@pytest.fixture
def friend(host, clock):
    """Has joined, and the countdown has just ended."""
    friend = Guest(host.room["id"])
    assert friend.ask("join", name="Jun").status_code == 201
    clock.wait(seconds=3)
    return friend


def of_players(room, field):
    return [player[field] for player in room["players"]]


def test_nobody_sees_a_board_until_both_are_there_and_a_countdown_follows(host):
    assert host.room["game"] is None
    room = Guest(host.room["id"]).ask("join").json()
    assert (room["seat"], room["game"]["elapsed_ms"], of_players(room, "energy")) == (1, -3000, [1000, 1000])
    assert host.take_pair().json()["code"] == "not_started"


def test_a_key_gets_its_seat_back_and_a_third_player_none(host, friend):
    assert [guest.ask("join").json()["seat"] for guest in (host, friend)] == [0, 1]
    third = Guest(host.room["id"])
    assert third.ask("join").json()["code"] == "room_full"
    assert third.take_pair().status_code == 403
    assert host.key not in str(third.room)


def test_opening_a_room_can_be_retried(host):
    body = {"id": host.room["id"], "key": host.key}
    assert host.post(ROOMS, body).status_code == 200
    assert host.post(ROOMS, body | {"key": str(uuid4())}).json()["code"] == "id_reused"


def test_arriving_second_at_a_pair_is_no_miss(host, friend, clock):
    pair = next(host.board.open_pairs())
    clock.wait(seconds=10)
    first, second = friend.move(pair), host.move(pair)
    assert (first.status_code, second.status_code) == (201, 200)
    assert of_players(second.json(), "pairs") == [0, 1]
    assert of_players(second.json(), "energy") == [945, 953]


def test_a_miss_and_a_hint_cost_their_maker_once(host, friend):
    move_id = str(uuid4())
    for _ in range(2):
        host.move(blocked_pair(host.board), id=move_id)
    friend.move(None)
    assert of_players(host.room, "energy") == [960, 900]


@pytest.mark.parametrize("seen", [{"reshuffles": 1}, {"round": 0}])
def test_a_move_meant_for_another_board_costs_nothing(host, friend, seen):
    assert host.move(blocked_pair(host.board), **seen).json()["moves"] == []


@pytest.mark.parametrize("pair", [[[0, 0], [0, 0]], [[0, 0], [0, 8]], [[0, 0]], "00"])
def test_a_bad_pair_is_refused(host, friend, pair):
    assert list(host.move(pair).json()["errors"]) == ["pair"]
    assert host.room["moves"] == []


def test_a_selection_shows_until_a_pair_touches_it(host, friend):
    pair = next(host.board.open_pairs())
    host.ask("selection", cell=pair[0])
    friend.move(None)
    assert of_players(friend.room, "selected") == [list(pair[0]), None]
    friend.move(pair)
    assert of_players(friend.room, "selected") == [None, None]
    assert of_players(host.ask("selection", cell=pair[0]).json(), "selected") == [None, None]


def test_21_pairs_win_and_a_rematch_needs_both(host, friend, clock):
    assert host.ask("rematch", round=1).json()["code"] == "game_unfinished"
    for _ in range(21):
        clock.wait(seconds=1)
        friend.take_pair()
    ended = host.take_pair().json()
    assert (ended["game"]["ending"], of_players(ended, "pairs")) == (
        {"reason": "pairs", "winner": 1},
        [0, 21],
    )
    assert host.ask("rematch", round=1).json()["round"] == 1
    room = friend.ask("rematch", round=1).json()
    assert (room["round"], room["moves"], room["game"]["ending"]) == (2, [], None)
    assert of_players(friend.ask("rematch", round=1).json(), "wants_rematch") == [False, False]


def test_a_player_who_drops_out_loses_when_their_energy_does(host, friend, clock):
    clock.wait(seconds=181)
    host.take_pair()
    assert host.room["game"]["ending"] is None
    clock.wait(seconds=1)
    assert host.room["game"]["ending"] == {"reason": "energy", "winner": 0}


def test_no_game_starts_while_the_host_is_away_or_silent(host, clock):
    host.ask("presence", is_here=True)
    clock.wait(seconds=12)
    friend = Guest(host.room["id"])
    room = friend.ask("join", is_here=True).json()
    assert (room["game"], of_players(room, "presence")) == (None, ["away", "here"])
    assert Guest(room["id"]).ask("join").json()["code"] == "room_full"

    friend.ask("presence", is_here=False)
    assert host.ask("presence", is_here=True).json()["game"] is None
    assert friend.ask("presence", is_here=True).json()["game"]["elapsed_ms"] == -3000


def test_a_player_who_leaves_is_shown_as_gone_and_their_rematch_offer_with_them(host, friend, clock):
    clock.wait(minutes=4)
    version = friend.ask("rematch", round=1).json()["version"]
    assert friend.ask("leave").status_code == 204
    assert host.room["version"] > version

    friend.ask("presence", is_here=True)
    room = host.ask("rematch", round=1).json()

    assert (room["round"], of_players(room, "presence")) == (1, ["here", "left"])
    assert of_players(friend.ask("join").json(), "wants_rematch") == [True, False]


def test_a_rematch_waits_for_a_player_who_is_away(host, friend, clock):
    clock.wait(minutes=4)
    friend.ask("rematch", round=1)
    friend.ask("presence", is_here=False)
    assert host.ask("rematch", round=1).json()["round"] == 1
    assert friend.ask("presence", is_here=True).json()["round"] == 2


def test_a_guest_who_stops_waiting_frees_the_seat(host):
    host.ask("presence", is_here=False)
    first, second = Guest(host.room["id"]), Guest(host.room["id"])
    first.ask("join")
    first.ask("leave")
    assert second.ask("join").status_code == 201


def test_a_second_invitation_withdraws_the_first_if_the_client_reports_presence(host):
    host.create(ROOMS, key=host.key)
    assert host.get(host.path).status_code == 200

    host.ask("presence", is_here=True)
    host.create(ROOMS, key=host.key)
    assert host.get(host.path).status_code == 404


def test_an_abandoned_room_is_cleared_away(host, clock):
    page = f"/games/shisen/versus/{host.room['id']}/"
    clock.wait(minutes=59)
    versus.clear_abandoned()
    assert host.browser.get(page).status_code == 200
    clock.wait(minutes=2)
    sweep()
    run_due()
    assert host.get(host.path).status_code == 404
    assert "This game is over" in host.browser.get(page).text


def test_rooms_are_limited(host, monkeypatch):
    monkeypatch.setattr(versus, "MAX_ROOMS", 1)
    assert host.post(ROOMS, {"key": host.key}).json()["code"] == "too_many_rooms"
    assert Room.objects.count() == 1


def test_a_name_that_cannot_be_shown_opens_no_room(stranger):
    assert stranger.post(ROOMS, {"key": str(uuid4()), "name": "\u202eMina"}).json()["code"] == "unprintable"
    assert not Room.objects.exists()
