"""Recovers the scores of the first release's entries, for migration 0003.

That release kept a deal's result only in the row of a deal that stands, and in each entry only the change
to the totals. This module follows a match's entries as that release did, to turn each change into a deal's
net. It imports nothing of Parlour and scores no hand, so its answer does not depend on today's scoring.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

Json = dict[str, Any]
Turn = tuple[int, int]
"""Passes and repeats."""

SEATS = "ESWN"
DEAL_FIELDS = ("outcome", "winner", "discarder", "offender", "liable", "hands")
UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)
BLANK_HAND = {
    **dict.fromkeys(("points", "fan", "rounded_points", "doubled", "score"), 0),
    "basis": "counted",
    "items": [],
}


@dataclass
class Deal:
    id: str
    turn: Turn
    players: list[str]
    chairs: list[int]
    score: Json = field(default_factory=lambda: {"result": {"net": dict.fromkeys(SEATS, 0)}})


def recover_scores(
    opening: Json, frozen_rules: Json, entries: Sequence[Json], results: Mapping[str, Any]
) -> tuple[dict[UUID, Json], list[Deal]]:
    """Returns each entry's scores by deal id, and the deals that stand. `results` are from the deals' rows.

    Every net comes from the entries. A deal that was undone, struck or replaced keeps only that, since it
    can never stand again. So does a deal whose row is damaged, and `parlour audit` lists it for staff to
    correct. A ledger that cannot be followed does not stop the upgrade, and the audit reports it too.
    """
    match = Match()
    with suppress(*UNREADABLE):
        match.players, match.settings = opening["players"], frozen_rules["rules"]["settings"]
        for entry in entries:
            match.apply(entry)
    for deal in match.deals:
        result, net = results.get(deal.id), deal.score["result"]["net"]
        blank = {"hands": dict.fromkeys(SEATS, BLANK_HAND), "payments": [], "net": net}
        deal.score["result"] = result if _is_whole(result, net) else blank
    return match.scores, match.deals


@dataclass
class Match:
    settings: Json = field(default_factory=dict)
    players: list[str] = field(default_factory=list)
    chairs: list[int] = field(default_factory=lambda: [0, 1, 2, 3])
    turn: Turn = (0, 0)
    deals: list[Deal] = field(default_factory=list)
    scores: dict[UUID, Json] = field(default_factory=dict)

    def apply(self, entry: Json) -> None:
        kind, entered, target = entry["kind"], entry["entered"], entry["target"]
        index = [deal.id for deal in self.deals].index(str(target)) if target else len(self.deals)
        if kind == "deal":
            self._add(index, Deal(str(entry["id"]), self.turn, self.players, self.chairs), entry)
        elif kind == "insert":
            self._insert(index + 1 if target else 0, entry)
        elif kind == "correct":
            self._add(index, self.deals.pop(index), entry)
        elif kind == "undo" or (kind == "strike" and index == len(self.deals) - 1):
            self.turn = self.deals.pop().turn
        elif kind == "strike":
            del self.deals[index]
        elif kind == "dealer":
            self.turn = _turn_named(entered, self)
        elif kind in ("swap", "substitute"):
            self._reseat([self, *self.deals[index:]], entered)

    def _reseat(self, affected: Sequence["Match | Deal"], entered: Json) -> None:
        if "players" in entered:
            first, second = map(self.players.index, entered["players"])
            for each in affected:
                each.chairs = [{first: second, second: first}.get(at, at) for at in each.chairs]
        else:
            position = self.players.index(entered["leaving"])
            for each in affected:
                each.players = [*each.players[:position], entered["joining"], *each.players[position + 1 :]]

    def _insert(self, index: int, entry: Json) -> None:
        seated: Match | Deal = self.deals[index] if index < len(self.deals) else self
        if "dealer" in entry["entered"]:
            turn = _turn_named(entry["entered"], seated)
        else:
            turn = self._turn_after(self.deals[index - 1]) if index else (0, 0)
            if turn[0] >= 4 * self.settings["rounds"]:
                passes, repeats = self.deals[index - 1].turn
                turn = (passes, repeats + 1)
        self._add(index, Deal(str(entry["id"]), turn, seated.players, seated.chairs), entry)

    def _add(self, index: int, deal: Deal, entry: Json) -> None:
        """A deal's net is its entry's change, plus the net that it had before if this corrects it."""
        entered, old = entry["entered"], deal.score["result"]["net"]
        positions = {seat: deal.chairs[(deal.turn[0] + at) % 4] for at, seat in enumerate(SEATS)}
        deal.score = {
            "entered": {name: entered[name] for name in DEAL_FIELDS if name in entered},
            "result": {"net": {seat: old[seat] + entry["changes"][at] for seat, at in positions.items()}},
            "dealer_stays": self._dealer_stays(entered),
        }
        self.scores[entry["id"]] = {deal.id: deal.score}
        self.deals.insert(index, deal)
        if deal is self.deals[-1]:
            self.turn = self._turn_after(deal)

    def _dealer_stays(self, entered: Json) -> bool:
        if entered["outcome"] == "draw":
            return bool(self.settings["dealer_stays_on_draw"])
        if entered["outcome"] == "false_win":
            return bool(entered["offender"] != "E")
        return bool(entered["winner"] == "E" and self.settings["dealer_stays_on_win"])

    def _turn_after(self, deal: Deal) -> Turn:
        (passes, repeats), most = deal.turn, self.settings["max_repeats"]
        stays = deal.score["dealer_stays"] and (most is None or repeats < most)
        return (passes, repeats + 1) if stays else (passes + 1, 0)


def _turn_named(entered: Json, seated: Match | Deal) -> Turn:
    chair = seated.chairs.index(seated.players.index(entered["dealer"]))
    return 4 * SEATS.index(entered["round_wind"]) + chair, entered.get("repeats", 0)


def _is_whole(result: Any, net: Json) -> bool:
    """Whether a row's result has all its hands, and payments that add up to the net that the entries show."""
    with suppress(*UNREADABLE):
        paid = dict.fromkeys(SEATS, 0)
        for payment in result["payments"]:
            paid[payment["from"]] -= payment["amount"]
            paid[payment["to"]] += payment["amount"]
        has_hands = all(BLANK_HAND.keys() <= result["hands"][seat].keys() for seat in SEATS)
        return has_hands and paid == net == result["net"]
    return False
