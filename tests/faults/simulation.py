"""An evening on bad Wi-Fi. One seed decides every write, loss, repeat and delay."""

import json
from collections import Counter
from functools import partial
from random import Random

from django.test import TestCase

from parlour.members.models import Player
from scoring.matches.audit import faults_in
from scoring.tables.services import add_table
from tests.conftest import pair, sign_up
from tests.faults.devices import Device, Request
from tests.faults.model import Model

LOST, REPEATED, HELD_UP = 0.15, 0.15, 0.08


def picture_of(document):
    """A match as the API gave it, in the form of the model's. A summary has no deals."""
    picture = {
        "version": document["version"],
        "status": document["status"],
        "table": document["table"]["id"],
        "turn": (document["passes"], document["repeats"]),
        "seats": document["seats"],
        "waiting": document["waiting"],
        "players": [(player["id"], player["total"], player["place"]) for player in document["players"]],
    }
    if "deals" in document:
        picture["deals"] = [(deal["id"], deal["seats"], deal["net"]) for deal in document["deals"]]
    return picture


class Simulation:
    def __init__(self, seed, send=Request.send):
        """`send` takes a request to the server. A test can wrap it to imitate a faulty one."""
        self.send = send
        self.seed, self.random, self.model = seed, Random(seed), Model()
        self.staff = sign_up("desk", roles=["floor"])
        tables = [add_table(name=f"Table {number}") for number in (1, 2, 3)]
        device = partial(
            Device,
            tables=[str(table.pk) for table in tables],
            players=[str(Player.objects.create(name=f"Player {number}").pk) for number in range(12)],
            next_size=lambda: 2 + len(self.model.matches) % 5,
            random=self.random,
        )
        self.devices = [device(pair(table), str(table.pk)) for table in tables[:2] * 2]
        self.devices.append(device(self.staff, None))
        self.in_flight = []
        self.now = 0
        self.seen = Counter()

    def run(self, steps):
        try:
            for self.now in range(steps):
                self._transmit(partial(self._serve, self.random.choice(self.devices).act()))
                self._deliver(until=self.now)
            self._deliver(until=float("inf"))
            self._check_the_end()
        except Exception as error:
            error.add_note(
                f"At step {self.now}. Again: SIMULATION_SEEDS={self.seed} SIMULATION_STEPS={steps}"
            )
            raise
        return self.seen

    def _transmit(self, arrive):
        """A request or an answer is lost, or arrives once or twice, each copy in its own time."""
        [copies] = self.random.choices([0, 1, 2], [LOST, 1 - LOST - REPEATED, REPEATED])
        for _copy in range(copies):
            delay = self.random.uniform(0, 60 if self.random.random() < HELD_UP else 2)
            self.in_flight.append((self.now + delay, arrive))

    def _deliver(self, *, until):
        while due := [message for message in self.in_flight if message[0] <= until]:
            first = min(due, key=lambda message: message[0])
            self.in_flight.remove(first)
            first[1]()

    def _serve(self, request):
        with TestCase.captureOnCommitCallbacks(execute=True):
            response = self.send(request)
        status, document = response.status_code, response.json()
        # The model knows that a bad deal is refused, but not in which words.
        answer = (status, None if status == 400 else document.get("code"))
        expected = self.model.answer(request)
        assert answer == expected, f"{request} got {answer}, not {expected}"
        if match := document if status < 300 else document.get("match"):
            self._check(match, "an answer")
        self.seen[request.kind if status == 201 else answer[1] or status] += 1
        if status == 201:
            self.seen.update(
                [f"{len(document['players'])} players", *request.body.keys() & {"net", "totals"}]
            )
        self._transmit(partial(request.sender.receive, request, status, document))

    def _check(self, document, screen):
        shown, expected = picture_of(document), self.model.matches[document["id"]].picture()
        for key, value in shown.items():
            assert value == expected[key], f"{screen} has {key} {value}, not {expected[key]}"

    def _check_the_end(self):
        stored = Counter(self.model.matches.keys())
        for match_id, match in self.model.matches.items():
            history = [entry["id"] for entry in self._all(f"matches/{match_id}/history/")]
            assert history == match.history
            stored.update(history)
            self._check(self.staff.read(f"matches/{match_id}/"), "the score sheet")
            assert list(faults_in(match_id)) == []
        for device in self.devices:
            for request in device.acknowledged:
                assert stored[request.id] == 1, f"{request} was acknowledged"
            self._check_screen(device)

        on_the_floor = [table["match"] for table in self.staff.read("floor/")["tables"] if table["match"]]
        for screen, matches, statuses in (
            ("the floor", on_the_floor, {"playing"}),
            ("the list", self._all("matches/"), {"playing", "finished", "void"}),
        ):
            expected = [key for key, match in self.model.matches.items() if match.status in statuses]
            assert sorted(match["id"] for match in matches) == sorted(expected), screen
            for match in matches:
                self._check(match, screen)

    def _check_screen(self, device):
        """As a page does: it reads the match again only if its stream names a later version."""
        if not device.shown:
            return
        path = f"matches/{device.shown['id']}/"
        events = device.caller.get(f"{path}events/")
        if device.table not in (None, self.model.matches[device.shown["id"]].table):
            assert events.status_code == 403
            return
        is_behind = json.loads(events.content.removeprefix(b"data:"))["version"] > device.shown["version"]
        self._check(device.caller.read(path) if is_behind else device.shown, "a device")

    def _all(self, path):
        page = self.staff.read(path)
        return page["results"] + (self._all(page["next"].partition("/api/v1/")[2]) if page["next"] else [])
