"""Tablets and staff phones that write to matches, knowing only what their answers have told them."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from tests.faults.model import MAX_POINTS, STACK

WEIGHTS = {
    "deals": 24, "undo": 4, "correct": 5, "strike": 3, "insert": 3, "dealer": 2,
    "swap": 3, "substitute": 2, "finish": 3, "resume": 1, "move": 5, "void": 10,
}  # fmt: skip


@dataclass(frozen=True)
class Request:
    sender: "Device" = field(repr=False)
    id: str
    kind: str
    match: str
    body: dict
    version: int | None = None
    target: str | None = None

    @property
    def content(self):
        return self.kind, self.match, self.target, self.body

    def send(self):
        if self.kind == "start":
            return self.sender.caller.post("matches/", {"id": self.id, **self.body})
        route = f"deals/{self.target}/{self.kind}" if self.target else self.kind
        envelope = {"id": self.id, "version": self.version}
        return self.sender.caller.post(f"matches/{self.match}/{route}/", envelope | self.body)


class Device:
    """`table` is a tablet's own. Staff have none, and wander."""

    def __init__(self, caller, table, *, tables, players, next_size, random):
        self.caller, self.table = caller, table
        self.tables, self.players, self.random = tables, players, random
        self.next_size = next_size
        self.shown = None
        self.pending = None
        self.acknowledged = []

    def act(self):
        """Sends its unanswered write again, or else makes a new one."""
        if self.pending and self.random.random() < 0.9:
            return self.pending
        if self.acknowledged and self.random.random() < 0.03:
            old = self.random.choice(self.acknowledged)
            if old.kind != "start":
                return replace(old, body=old.body | {"reason": "The same id, for something else"})
        if not self.shown or self.random.random() < (0.05 if self.shown["status"] == "playing" else 0.4):
            table = self.table or self.random.choice(self.tables)
            if not (current := self.caller.read(f"tables/{table}/")["current_match"]):
                self.pending = self._start(table)
                return self.pending
            self.shown = self.caller.read(f"matches/{current}/")
        self.pending = self._write()
        return self.pending

    def receive(self, request, status, document):
        if status in (200, 201):
            self.acknowledged.append(request)
        match = document if status in (200, 201) else document.get("match")
        if request is self.pending:
            self.pending = None
            if request.kind == "start" or status == 403:
                self.shown = match
        if (
            match
            and self.shown
            and match["id"] == self.shown["id"]
            and match["version"] > self.shown["version"]
        ):
            self.shown = match

    def _new_id(self):
        return str(UUID(int=self.random.getrandbits(128), version=4))

    def _start(self, table):
        match_id = self._new_id()
        players = self.random.sample(self.players, self.next_size())
        body = {"table": table, "players": players, "rules": {"rounds": 1}}
        return Request(self, match_id, "start", match_id, body)

    def _write(self):
        match, pick = self.shown, self.random.choice
        deals = [deal["id"] for deal in match["deals"]]
        seated = [player["id"] for player in match["players"]]
        have_sat = {*seated, *(player["id"] for player in match["former_players"])}
        waiting = [player for player in self.players if player not in have_sat]
        possible = {
            "correct": deals,
            "strike": deals,
            "insert": deals,
            "substitute": waiting,
            "void": not self.table,
        }
        kinds = [kind for kind in WEIGHTS if possible.get(kind, True)]
        weights = WEIGHTS if match["status"] == "playing" else WEIGHTS | {"deals": 4, "resume": 20}
        [kind] = self.random.choices(kinds, [weights[kind] for kind in kinds])
        bodies = {
            "deals": self._deal,
            "correct": lambda: self._deal() | {"reason": "Miscounted"},
            "insert": lambda: self._deal() | {"after": pick([None, *deals[:-1]])},
            "dealer": lambda: {"round_wind": "E", "dealer": pick(seated)},
            "swap": lambda: {"players": self.random.sample(seated, 2), "since": pick([None, *deals])},
            "substitute": lambda: {
                "leaving": pick(seated),
                "joining": pick(waiting),
                "since": pick([None, *deals]),
            },
            "finish": lambda: pick([{}, {"totals": self._adding_up_to(STACK * len(seated), len(seated))}]),
            "move": lambda: {"table": pick(self.tables)},
        }
        target = pick(deals) if kind in ("correct", "strike") else None
        body = bodies.get(kind, dict)()
        if kind in ("correct", "strike", "insert") and self.random.random() < 0.5:
            body["rotate_later"] = True
        return Request(self, self._new_id(), kind, match["id"], body, match["version"], target)

    def _adding_up_to(self, total, count):
        amounts = [self.random.randint(-9000, 9000) for _ in range(count - 1)]
        return [*amounts, total - sum(amounts)]

    def _deal(self):
        random = self.random
        first, *losers = winds = random.sample(list(self.shown["seats"]), len(self.shown["seats"]))
        [outcome] = random.choices(["tsumo", "ron", "draw", "false_win", "manual"], [4, 4, 1, 1, 3])
        if outcome == "manual":
            amounts = self._adding_up_to(int(random.random() < 0.05), random.randint(2, len(winds)))
            net = dict(zip(winds, amounts, strict=False))
            return {"outcome": outcome, "net": net} | random.choice([{}, {"dealer_stays": True}])
        if outcome == "draw":
            return {"outcome": outcome}
        if outcome == "false_win":
            return {"outcome": outcome, "offender": first}
        hands = {wind: {"points": random.randrange(40), "fan": random.randrange(3)} for wind in losers[:2]}
        points = MAX_POINTS + 1 if random.random() < 0.05 else random.randrange(10, 90)
        hands[first] = {"points": points, "fan": random.randrange(7)}
        return (
            {"outcome": outcome, "winner": first, "hands": hands}
            | ({"discarder": losers[0]} if outcome == "ron" else {})
            | ({"liable": losers[-1]} if random.random() < 0.1 else {})
        )
