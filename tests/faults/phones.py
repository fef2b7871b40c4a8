"""One table on bad Wi-Fi, where four phones enter their own hands and two devices open and save the deals."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random
from uuid import UUID

from parlour.members.models import Player
from scoring.matches.audit import faults_in
from scoring.tables.services import add_table
from tests.conftest import Caller, pair, sign_up
from tests.faults.model import WINDS, RefusedError
from tests.faults.simulation import Simulation

METHODS = {
    "claim": "post",
    "save": "post",
    "open": "put",
    "hand": "put",
    "cancel": "delete",
    "release": "delete",
}


@dataclass(frozen=True)
class Request:
    sender: object = field(repr=False)
    caller: Caller = field(repr=False)
    kind: str
    path: str
    body: dict | None = None
    about: tuple = ()
    """The ids in its path."""
    claim: str | None = None
    """The claim whose token it carries."""

    def send(self):
        return getattr(self.caller.client, METHODS[self.kind])(f"/api/v1/{self.path}", self.body)


class Model:
    """What the server ought to do. It imports nothing of the product."""

    def __init__(self, players):
        self.players, self.passes = players, 0
        self.claims, self.released = {}, set()
        self.deal, self.ended = None, set()
        self.saved = {}

    def picture(self):
        return {
            "version": len(self.saved),
            "claimed": [player for claim, player in self.claims.items() if claim not in self.released],
            "open_deal": self.deal,
        }

    def answer(self, request):
        try:
            return getattr(self, f"_{request.kind}")(request, *request.about, **request.body or {}), None
        except RefusedError as refusal:
            return refusal.answer

    def _claim(self, request, player, **body):
        claim = body["id"]
        if claim in self.released:
            raise RefusedError(409, "seat_released")
        if claim in self.claims:
            return 200
        if player in self.picture()["claimed"]:
            raise RefusedError(409, "seat_taken")
        self.claims[claim] = player
        return 201

    def _release(self, request, player):
        self.released |= {claim for claim, holder in self.claims.items() if holder == player}
        return 204

    def _open(self, request, deal_id, version, winner):
        self._check_version(version)
        if deal_id in self.ended:
            raise RefusedError(409, "deal_closed")
        if not self._is_open(deal_id):
            self._end()
            win = {"winner": winner, "outcome": None, "discarder": None}
            self.deal = {"id": deal_id, "revision": 1, "hands": {}, "clashes": [], **win}
        return 200

    def _cancel(self, request, deal_id):
        if self._is_open(deal_id):
            self._end()
        return 204

    def _hand(self, request, deal_id, seat, hand, revision):
        if request.claim in self.released:
            raise RefusedError(403, "no_seat")
        if not self._is_open(deal_id):
            raise RefusedError(409, "deal_closed")
        if (
            request.claim
            and self.claims[request.claim] != self.players[(self.passes + WINDS.index(seat)) % 4]
        ):
            raise RefusedError(403, "not_your_hand")
        old = self.deal["hands"].get(seat, {"revision": 0})
        new = {"hand": hand, "done": True, "from_phone": bool(request.claim), "revision": revision + 1}
        if new != old and revision != old["revision"]:
            raise RefusedError(409, "stale_revision")
        self.deal["hands"][seat] = new
        return 200

    def _save(self, request, version, winner, hands, **body):
        if body["id"] in self.saved:
            return 200
        self._check_version(version)
        self.saved[body["id"]] = hands
        self.passes += winner != "E"
        self._end()
        return 201

    def _check_version(self, version):
        if version != len(self.saved):
            raise RefusedError(409, "stale_version")

    def _is_open(self, deal_id):
        return self.deal and self.deal["id"] == deal_id

    def _end(self):
        if self.deal:
            self.ended.add(self.deal["id"])
        self.deal = None


class Device:
    """It hears of only some changes, so it often acts on what is no longer so."""

    def __init__(self, caller, match, random):
        self.caller, self.random, self.path = caller, random, f"matches/{match['id']}/"
        self.match, self.phones = match, caller.read(f"{self.path}phones/")

    def act(self):
        if self.random.random() < 0.7:
            self.phones = self.caller.read(f"{self.path}phones/")
            if self.phones["version"] != self.match["version"]:
                self.match = self.caller.read(self.path)
        return self._next(self.phones["open_deal"])

    def receive(self, request, status, document):
        """A table's device learns only by reading."""

    def _new_id(self):
        return str(UUID(int=self.random.getrandbits(128), version=4))

    def _hand(self, caller, deal, seat, claim=None):
        revision = deal["hands"].get(seat, {}).get("revision", 0)
        body = {"hand": {"points": self.random.randrange(2, 60)}, "revision": revision}
        path = f"{self.path}open-deals/{deal['id']}/hands/{seat}/"
        return Request(self, caller, "hand", path, body, (deal["id"], seat), claim)


class Tablet(Device):
    def _next(self, deal):
        request, version = partial(Request, self, self.caller), self.phones["version"]
        [kind] = self.random.choices(["save", "hand", "open", "cancel", "release"], [5, 5, 1, 1, 1])
        if kind == "release":
            player = self.random.choice(self.match["players"])["id"]
            return request(kind, f"{self.path}phones/{player}/", about=(player,))
        if kind == "open" or not deal:
            # East keeps the deal near the end, so that the match outlasts any run.
            made, winner = self._new_id(), self.random.choice(WINDS if self.match["passes"] < 15 else "E")
            return request(
                "open", f"{self.path}open-deals/{made}/", {"version": version, "winner": winner}, (made,)
            )
        if kind == "hand":
            return self._hand(self.caller, deal, self.random.choice(WINDS))
        if kind == "cancel":
            return request(kind, f"{self.path}open-deals/{deal['id']}/", about=(deal["id"],))
        hands = {seat: shared["hand"] for seat, shared in deal["hands"].items()}
        body = {"id": self._new_id(), "version": version, "outcome": "tsumo", "winner": deal["winner"]}
        return request(kind, f"{self.path}deals/", body | {"hands": hands})


class Phone(Device):
    def __init__(self, player, *arguments):
        super().__init__(*arguments)
        self.player, self.claim, self.seated, self.last_deal = player, self._new_id(), None, None

    def receive(self, request, status, document):
        if request.kind == "claim" and request.body["id"] == self.claim and status < 300:
            self.seated = Caller(document["token"])
        elif document.get("code") in ("no_seat", "seat_released"):
            self.claim, self.seated = self._new_id(), None

    def _next(self, deal):
        self.last_deal = deal or self.last_deal
        if not (self.seated and self.last_deal):
            body = {"id": self.claim, "player": self.player}
            return Request(self, self.caller, "claim", f"{self.path}phones/", body)
        [own] = [seat for seat, player in self.match["seats"].items() if player == self.player]
        seat = own if self.random.random() < 0.85 else self.random.choice(WINDS)
        return self._hand(self.seated, self.last_deal, seat, self.claim)


class PhoneSimulation(Simulation):
    """The same Wi-Fi, with other devices and another model."""

    def __init__(self, seed, send=Request.send):
        self.send, self.seed, self.random = send, seed, Random(seed)
        self.in_flight, self.now, self.seen = [], 0, Counter()
        table = add_table(name="Table 1")
        players = [Player.objects.create(name=f"Player {number}") for number in range(4)]
        self.tablet = pair(table)
        match = self.tablet.start(table, players)
        self.match_id, ids = match["id"], [str(player.pk) for player in players]
        scanned = Caller(self.tablet.post(f"matches/{match['id']}/follow/").json()["pass"])
        self.devices = [
            *(Tablet(each, match, self.random) for each in (self.tablet, sign_up("east", player=players[0]))),
            *(Phone(player, scanned, match, self.random) for player in ids),
        ]
        self.model = Model(ids)

    def _serve(self, request):
        response = self.send(request)
        status, document = response.status_code, response.json() if response.content else {}
        answer, expected = (status, document.get("code")), self.model.answer(request)
        assert answer == expected, f"{request} got {answer}, not {expected}"
        if "open_deal" in document:
            self._check_phones(document)
        self.seen[request.kind if status < 300 else answer[1]] += 1
        self._transmit(partial(request.sender.receive, request, status, document))

    def _check_phones(self, document):
        assert {key: document[key] for key in self.model.picture()} == self.model.picture()

    def _check_the_end(self):
        match = self.tablet.read(f"matches/{self.match_id}/")
        assert {deal["id"]: deal["entered"]["hands"] for deal in match["deals"]} == self.model.saved
        assert list(faults_in(self.match_id)) == []
        self._check_phones(self.tablet.read(f"matches/{self.match_id}/phones/"))
