"""Seeded rules and deals, for comparing the tablet's engine with the server's."""

from scoring.core.seats import SEATS, Seat
from scoring.engine.deal import Deal
from scoring.engine.errors import IllegalDealError
from scoring.engine.rules import SHANGHAI, Rules
from scoring.engine.scored_deal import score_deal
from scoring.engine.settings import RonPaidBy, Rounding

HOUSE_ITEM = {
    "name": {"en": "Red five", "ko": "적오"},
    "points": 2,
    "fan": 1,
    "house": {"winner_only": False, "max_count": 3},
}
SWITCHES = (
    "limit_hands_pay_limit",
    "east_doubles",
    "losers_settle",
    "dealer_stays_on_win",
    "dealer_stays_on_draw",
    "ends_below_zero",
)


def random_rules(random):
    document = SHANGHAI.to_document()
    document["items"]["house_red_five"] = HOUSE_ITEM
    half, whole = sorted(random.sample(range(1, 9), 2))
    values = {
        key: {"points": random.choice([0, 0, 3, 20]), "fan": random.choice([0, 1, 2])}
        for key in random.sample(sorted(SHANGHAI.items), 15)
    }
    for key in random.sample(sorted(SHANGHAI.items), 8):
        item = SHANGHAI.items[key]
        fixed = {"score": item.winner_only * random.choice([0, 500]), "fishing": 0 if item.extra else 150}
        values[key] = values.get(key, {}) | fixed
    first, *replaced = random.sample(sorted(SHANGHAI.items), 4)
    document["items"][first]["replaces"] = replaced
    return Rules.from_document(document).overridden(
        {switch: random.random() < 0.6 for switch in SWITCHES}
        | {
            "starting_stack": random.choice([2000, 50_000]),
            "limit": random.choice([None, 333, 1000, 1_000_000]),
            "limit_fan": random.choice([None, whole]),
            "half_limit_fan": random.choice([None, half]),
            "rounding": random.choice(list(Rounding)),
            "ron_paid_by": random.choice(list(RonPaidBy)),
            "false_win_penalty": random.choice([0, 300]),
            "max_repeats": random.choice([None, 0, 1, 3]),
            "rounds": random.randint(1, 4),
            "values": values,
        }
    )


def random_deal(random, rules, round_wind="E", in_play=SEATS):
    """A deal that the engine accepts, built up one hand at a time."""
    first, second, *_ = seats = random.sample("".join(in_play), len(in_play))
    outcome = random.choices(["tsumo", "ron", "draw", "false_win", "manual"], [4, 4, 1, 1, 1])[0]
    if outcome == "manual":
        net = {seat: random.randint(-9000, 9000) for seat in seats[1 : random.randint(1, len(seats))]}
        stays = random.choice([{}, {"dealer_stays": True}, {"dealer_stays": False}])
        return {"outcome": outcome, "net": net | {first: -sum(net.values())}} | stays
    if outcome == "draw":
        return {"outcome": outcome}
    if outcome == "false_win":
        return {"outcome": outcome, "offender": first}
    deal = {"outcome": outcome, "winner": first, "hands": {}}
    if outcome == "ron":
        deal["discarder"] = second
    if random.random() < 0.15:
        deal["liable"] = random.choice(seats[1:])
    for seat in seats:
        for hand in (_random_hand(random, rules) for _ in range(3)):
            if accepts(deal | {"hands": {seat: hand}}, rules, round_wind):
                deal["hands"][seat] = hand
                break
    return deal


def accepts(deal, rules, round_wind="E"):
    try:
        score_deal(Deal.from_document(deal), rules, Seat(round_wind))
    except IllegalDealError:
        return False
    return True


def _random_hand(random, rules):
    keys = random.sample(sorted(rules.items), random.randint(1, 3))
    items = {key: random.randint(1, rules.items[key].max_count) for key in keys}
    points = random.choice([random.randint(0, 60), random.randint(0, 999)])
    totals = {"points": points, "fan": random.choice([0, 1, 2, 3, random.randint(0, 20)])}
    forms = [totals, {"items": items}, {"items": items, "points": points}, {"limit": True}]
    fishing = {"items": items, "fishing": random.choice(sorted(rules.items))}
    return random.choices([*forms, fishing], [4, 12, 3, 1, 3])[0]
