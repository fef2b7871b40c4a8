"""Count: what a tap earns, and what cannot be tapped."""

from random import Random

import pytest

from scoring.core.seats import Seat
from scoring.engine.deal import Deal
from scoring.engine.errors import IllegalDealError
from scoring.engine.rules import SHANGHAI
from scoring.engine.scored_deal import score_deal
from scoring.rulesets.documents import describe_rules
from tests.scoring.engine.notation import with_house_item
from tests.scoring.engine.random_patterns import with_random_patterns
from tests.scoring.tablet.random_play import random_deal, random_rules

MODULES = ["entry/derived", "entry/draft", "entry/picks", "engine/score", "engine/seats"]
TAPPED = """(rules, seat, roundWind, by, taps) => {
    const winner = by ? seat : others(seat)[0];
    const draft = Object.assign(newDraft(winner, roundWind, "count"), { by: by ?? "tsumo" });
    const hand = draft.hands[seat];
    const circumstances = circumstancesOf(draft, seat, rules);
    const offered = [
        ...kindsFor(circumstances).flatMap((kind) => SHAPES.map((shape) => `set:${kind}:${shape}`)),
        ...kindsFor(circumstances).slice(2).map((kind) => `pair:${kind}`),
        ...FLOWERS.map((code) => `flower:${code}`),
        ...yakuFor(circumstances).map(({ key }) => `item:${key}`),
    ];
    for (const tap of taps)
        hand.picks = tapped(hand.picks, offered[tap % offered.length] ?? tap, circumstances);
    return toDeal(draft, rules);
}"""
DRAGONS = "set:dragon:open_pung"

# South's hand in the East round: how it was won, the taps, and the items sent.
CASES = {
    "a dragon pung earns its points and its fan": ("N", [DRAGONS], {"open_pung_major": 1, "dragon_set": 1}),
    "the seat's wind": (None, ["set:seat:closed_kong"], {"closed_kong_major": 1, "seat_wind_set": 1}),
    "an own flower": (None, ["flower:2t", "flower:3t"], {"flower": 2, "own_flower": 1}),
    "a bouquet": (None, [f"flower:{n}f" for n in "1234"], {"flower": 4, "own_flower": 1, "bouquet": 1}),
    "little three dragons follow": (
        None,
        [DRAGONS, DRAGONS, "pair:dragon"],
        {"open_pung_major": 2, "dragon_set": 2, "dragon_pair": 1, "little_three_dragons": 1},
    ),
    "all pungs follow for the winner": (
        "N",
        ["set:minor:open_pung"] * 4,
        {"open_pung_minor": 4, "all_pungs": 1},
    ),
    "but not for a loser": (None, ["set:minor:open_pung"] * 4, {"open_pung_minor": 4}),
    "a house's pattern of sets follows": (
        "N",
        ["set:dragon:open_kong", "set:major:open_kong"],
        {"open_kong_major": 2, "dragon_set": 1, "two_kongs": 1},
    ),
    "one that the picks cannot show does not": ("N", ["set:minor:open_kong"], {"open_kong_minor": 1}),
    "a tap too many starts again": ("N", ["set:minor:open_pung"] * 6, {"open_pung_minor": 1}),
    "yaku exclude each other": ("N", ["item:half_flush", "item:full_flush"], {"half_flush": 1}),
    "a loose tile is no ron": ("N", ["item:loose_tile"], {}),
    "a winner with a set has one pair": (
        "N",
        ["set:minor:open_pung", "pair:seat", "pair:round"],
        {"open_pung_minor": 1, "seat_wind_pair": 1},
    ),
}


@pytest.fixture(scope="module")
def sent(run_js):
    own = with_house_item("two_kongs", pattern={"groups": ["2 kong major"]}, fan=1)
    rules = describe_rules(with_house_item("twos", pattern={"groups": ["kong 2*"]}, fan=1, rules=own), "en")
    deals = run_js(MODULES, TAPPED, [(rules, "S", "E", by, taps) for by, taps, _ in CASES.values()])
    return dict(zip(CASES, deals, strict=True))


@pytest.mark.parametrize("name", CASES)
def test_taps_become_items(sent, name):
    assert sent[name]["hands"]["S"]["items"] == CASES[name][2]


def test_whatever_can_be_tapped_the_server_accepts(run_js):
    random = Random(4)
    rulesets = [SHANGHAI, *(with_random_patterns(random_rules(random), random, 4) for _ in range(9))]

    def random_hand():
        seat, discarder = random.sample("ESWN", 2)
        taps = [random.randrange(10_000) for _ in range(random.randint(1, 12))]
        return seat, random.choice("ESWN"), random.choice([None, "tsumo", discarder]), taps

    hands = [[random_hand() for _ in range(200)] for _ in rulesets]
    found = run_js(
        MODULES,
        f"(rules, hands) => hands.map((hand) => ({TAPPED})(rules, ...hand))",
        [(describe_rules(rules, "en"), some) for rules, some in zip(rulesets, hands, strict=True)],
    )

    refused = []
    for rules, some, deals in zip(rulesets, hands, found, strict=True):
        for (_, round_wind, *_), deal in zip(some, deals, strict=True):
            try:
                score_deal(Deal.from_document(deal), rules, Seat(round_wind))
            except IllegalDealError as error:
                refused.append((error.code, deal))
    assert refused == []


def test_a_stored_deal_opened_for_correction_scores_as_it_did(run_js):
    random = Random(5)
    rulesets = [random_rules(random) for _ in range(10)]
    cases = [
        (describe_rules(rules, "en"), [random_deal(random, rules) for _ in range(60)]) for rules in rulesets
    ]

    changed = run_js(
        MODULES,
        """(rules, deals) => deals.filter((deal) => !deal.net).filter((deal) => {
            const reopened = toDeal(draftOf(deal, "E", rules), rules);
            const nets = [deal, reopened].map((each) => scoreDeal(each, rules).net);
            return JSON.stringify(nets[0]) !== JSON.stringify(nets[1]);
        })""",
        cases,
    )

    assert [deal for deals in changed for deal in deals] == []
