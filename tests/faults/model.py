"""What the server ought to do, in as few lines as will say it. It imports nothing of the product.

It knows one-round matches under the `shanghai` preset, of two to six players, with hands given as totals
and typed payments. A *line* is a place in the starting order, and keeps its total whoever holds it.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise, permutations

WINDS = "ESWN"
ROLES = ("winner", "discarder", "offender", "liable")
STACK, LIMIT, LIMIT_FAN, PENALTY, MAX_POINTS = 2000, 1000, 5, 300, 999


class RefusedError(Exception):
    def __init__(self, status, code):
        self.answer = (status, code)


def net_by_wind(deal, winds):
    net = dict.fromkeys(winds, 0) | deal.get("net", {})

    def pay(payer, payee, amount):
        net[payer] -= amount
        net[payee] += amount

    def score(wind):
        hand = deal["hands"].get(wind, {"points": 0, "fan": 0})
        if wind != winner:
            return min(hand["points"] << hand["fan"], LIMIT)
        return (
            LIMIT if hand["fan"] >= LIMIT_FAN else min((hand["points"] + 5) // 10 * 10 << hand["fan"], LIMIT)
        )

    if offender := deal.get("offender"):
        for other in winds.replace(offender, ""):
            pay(offender, other, PENALTY)
    if winner := deal.get("winner"):
        losers = winds.replace(winner, "")
        for loser in losers:
            payer = deal.get("liable") or deal.get("discarder") or loser
            pay(payer, winner, score(winner) * (1 + ("E" in (loser, winner))))
        for low, high in [] if "liable" in deal else permutations(losers, 2):
            pay(low, high, max(score(high) - score(low), 0) * (1 + ("E" in (low, high))))
    return net


@dataclass
class Turn:
    """A deal that stands or, with no id, the one to come."""

    ring: list
    """(line, player) in each chair."""
    passes: int = 0
    repeats: int = 0
    id: str | None = None
    deal: dict | None = None

    @property
    def size(self):
        return len(self.ring)

    def queue(self):
        return [self.ring[(self.passes + step) % self.size] for step in range(self.size)]

    def seated(self):
        return dict(zip(WINDS, self.queue(), strict=False))

    def net(self):
        return net_by_wind(self.deal, WINDS[: self.size])

    def leads_to(self):
        stays = self.deal.get("winner", "E") == "E" and self.deal.get("offender") != "E"
        stays = self.deal.get("dealer_stays", False) if "net" in self.deal else stays
        return (self.passes, self.repeats + 1) if stays else (self.passes + 1, 0)

    def move_to(self, passes, repeats):
        """Each player keeps their part in the deal, under their new wind."""
        if passes == self.size:
            raise RefusedError(409, "rotated_past_end")
        was, self.passes, self.repeats = self.seated(), passes, repeats
        now = {who: wind for wind, who in self.seated().items()}
        if now.keys() != set(was.values()):
            raise RefusedError(409, "rotated_player_waited")
        roles = {role: now[was[self.deal[role]]] for role in ROLES if role in self.deal}
        parts = {
            part: {now[was[wind]]: value for wind, value in self.deal[part].items()}
            for part in self.deal.keys() & {"hands", "net"}
        }
        self.deal = self.deal | roles | parts


@dataclass
class Match:
    table: str
    turns: list
    version: int = 0
    ended_by: str | None = None
    is_void: bool = False
    final_totals: list | None = None
    history: list = field(default_factory=list)

    @property
    def status(self):
        return "void" if self.is_void else "finished" if self.ended_by else "playing"

    def picture(self):
        """What every screen should show."""
        *played, coming = self.turns
        totals = [STACK] * coming.size
        for turn in played:
            for wind, amount in turn.net().items():
                totals[turn.seated()[wind][0]] += amount
        totals = self.final_totals or totals
        return {
            "version": self.version,
            "status": self.status,
            "table": self.table,
            "turn": (coming.passes, coming.repeats),
            "seats": {wind: player for wind, (_line, player) in coming.seated().items()},
            "waiting": [player for _line, player in coming.queue()[4:]],
            "players": [
                (player, totals[line], sorted(totals, reverse=True).index(totals[line]) + 1)
                for line, player in sorted(coming.ring)
            ],
            "deals": [
                (turn.id, {wind: who[1] for wind, who in turn.seated().items()}, turn.net())
                for turn in played
            ],
        }

    def change(self, kind, write_id, target, body):  # noqa: C901 - a flat list of cases.
        coming, ids = self.turns[-1], [turn.id for turn in self.turns]
        if self.is_void:
            raise RefusedError(409, "match_void")
        is_finish = kind == "finish" and not (self.final_totals and "totals" in body)
        if self.ended_by and (kind == "deals" or is_finish or ("since" in body and not body["since"])):
            raise RefusedError(409, "match_finished")
        if any(hand["points"] > MAX_POINTS for hand in body.get("hands", {}).values()):
            raise RefusedError(400, None)
        if sum(body.get("net", {}).values()):
            raise RefusedError(400, None)
        match kind:
            case "deals":
                self.turns.insert(-1, Turn(list(coming.ring), coming.passes, coming.repeats, write_id, body))
                self._pass_on()
            case "correct":
                self.turns[ids.index(target)].deal = body
                if target == ids[-2] or body.get("rotate_later"):
                    self._rotate_from(ids.index(target) + 1)
                    self._pass_on()
            case "undo" | "strike":
                if len(ids) == 1:
                    raise RefusedError(409, "nothing_to_undo")
                gone = self.turns.pop(ids.index(target) if target else -2)
                if gone.id == ids[-2]:
                    coming.passes, coming.repeats = gone.passes, gone.repeats
                    self.ended_by = "players" if (kind, self.ended_by) == ("strike", "players") else None
                elif body.get("rotate_later"):
                    self.turns[ids.index(target)].move_to(gone.passes, gone.repeats)
                    self._rotate_from(ids.index(target) + 1)
                    self._pass_on()
            case "insert":
                index = ids.index(body["after"]) + 1 if body["after"] else 0
                passes, repeats = self.turns[index - 1].leads_to() if index else (0, 0)
                if passes == coming.size:
                    passes, repeats = passes - 1, self.turns[index - 1].repeats + 1
                self.turns.insert(index, Turn(list(self.turns[index].ring), passes, repeats, write_id, body))
                if body.get("rotate_later"):
                    self._rotate_from(index + 1)
                    self._pass_on()
            case "dealer":
                if self.ended_by == "players":
                    raise RefusedError(409, "match_finished")
                coming.passes = [player for _line, player in coming.ring].index(body["dealer"])
                coming.repeats, self.ended_by = 0, None
            case "swap":
                lines = [line for line, player in coming.ring if player in body["players"]]
                for turn in self.turns[ids.index(body["since"]) :]:
                    a, b = (chair for chair, (line, _player) in enumerate(turn.ring) if line in lines)
                    turn.ring[a], turn.ring[b] = turn.ring[b], turn.ring[a]
            case "substitute":
                [left] = [line for line, player in coming.ring if player == body["leaving"]]
                for turn in self.turns[ids.index(body["since"]) :]:
                    turn.ring = [(line, body["joining"] if line == left else who) for line, who in turn.ring]
            case "finish":
                self.ended_by, self.final_totals = "players", body.get("totals")
            case "resume":
                if self.ended_by != "players" or coming.passes == coming.size:
                    raise RefusedError(409, "match_played_out" if self.ended_by else "match_not_finished")
                self.ended_by = None
            case "move":
                self.table = body["table"]
            case "void":
                self.is_void = True
        if self.ended_by != "players":
            self.final_totals = None

    def _rotate_from(self, index):
        for earlier, turn in pairwise(self.turns[index - 1 : -1]):
            turn.move_to(*earlier.leads_to())

    def _pass_on(self):
        last, coming = self.turns[-2:]
        coming.passes, coming.repeats = last.leads_to()
        if self.ended_by != "players":
            self.ended_by = "rounds" if coming.passes == coming.size else None


class Model:
    def __init__(self):
        self.matches = {}
        self.stored = {}

    def answer(self, request):
        """The status and problem code that this request should get, if it arrives now."""
        try:
            return self._answer(request), None
        except RefusedError as refusal:
            return refusal.answer

    def _answer(self, request):
        known, old = self.stored.get(request.id), self.matches.get(request.match)
        if known and known.content == request.content:
            return 200
        if old and request.kind != "start" and request.sender.table not in (None, old.table):
            raise RefusedError(403, "permission_denied")
        if known:
            raise RefusedError(409, "id_reused")
        if request.kind == "start":
            new = Match(request.body["table"], [Turn(list(enumerate(request.body["players"])))])
        elif request.version != old.version:
            raise RefusedError(409, "stale_version")
        else:
            new = deepcopy(old)
            new.change(request.kind, request.id, request.target, request.body)
            new.version += 1
            new.history.append(request.id)
        others = [match for match in self.matches.values() if match is not old and match.status == "playing"]
        if new.status == "playing" and any(match.table == new.table for match in others):
            raise RefusedError(409, "table_busy")
        self.matches[request.match], self.stored[request.id] = new, request
        return 201
