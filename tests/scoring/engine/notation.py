"""Hands and deals in the game's own notation.

    123m456p789s5s [777z] (9999m) +5s 2f 13t loose_tile ron:N seat:S round:E

That is: concealed tiles, an open meld, a closed kong, the winning tile, flowers, seasons, an extra, and the
situation. Unless it says otherwise a hand is South's in the East round, and won by tsumo. A hand with no
winning tile is a loser's.
"""

from dataclasses import replace

from scoring.core.seats import Seat
from scoring.engine.deal import Deal
from scoring.engine.items import Item, Kind, Name
from scoring.engine.patterns.notation import Pattern
from scoring.engine.rules import BUILT_IN, SHANGHAI
from scoring.engine.scored_deal import score_deal

ALL_ON = SHANGHAI.overridden(
    {"values": {key: {"fan": 1} for key, item in BUILT_IN.items() if not item.is_on}}
)


def with_house_item(key, *, rules=SHANGHAI, pattern=None, **values):
    item = Item(key, Name(key, key), Kind.YAKU, **{"winner_only": bool(pattern), **values})
    item = item.with_pattern(pattern and Pattern.from_document(pattern))
    return replace(rules, items={**rules.items, key: item})


def tiles(text):
    """The hand in the API's shape."""
    hand = {"concealed": "", "melds": [], "extras": []}
    for word in text.split():
        if word[0] in "[(":
            hand["melds"].append({"tiles": word[1:-1], "open": word[0] == "["})
        elif word[0] == "+":
            hand["winning"] = word[1:]
        elif word[0].isdigit() and word[-1] in "ft":
            hand["flowers" if word[-1] == "f" else "seasons"] = [int(digit) for digit in word[:-1]]
        elif word[0].isdigit():
            hand["concealed"] += word
        elif ":" not in word:
            hand["extras"].append(word)
    return {"tiles": hand}


def score(document, rules=SHANGHAI, round_wind="E"):
    return score_deal(Deal.from_document(document), rules, Seat(round_wind))


def tsumo(winner, **hands):
    return {"outcome": "tsumo", "winner": winner, "hands": hands}


def ron(winner, discarder, **hands):
    return {"outcome": "ron", "winner": winner, "discarder": discarder, "hands": hands}


def totals(points, fan=0):
    return {"points": points, "fan": fan}


def items(**counts):
    return {"items": counts}


def score_one(hand, rules=SHANGHAI, *, won=True, seat="S", discarder=None, round_wind="E"):
    """The result for one hand in any form. A loser's winner is made up."""
    if won:
        deal = ron(seat, discarder, **{seat: hand}) if discarder else tsumo(seat, **{seat: hand})
    else:
        winner = Seat(seat).others[0]
        deal = tsumo(winner, **{winner: totals(10, rules.settings.min_fan), seat: hand})
    return score(deal, rules, round_wind).to_document()["hands"][seat]


def read(text, rules=SHANGHAI):
    said = dict(word.split(":") for word in text.split() if ":" in word)
    situation = {
        "seat": said.get("seat", "S"),
        "discarder": said.get("ron"),
        "round_wind": said.get("round", "E"),
    }
    return score_one(tiles(text), rules, won="+" in text, **situation)


def counts(hand):
    return {line["key"]: line["count"] for line in hand["items"]}
