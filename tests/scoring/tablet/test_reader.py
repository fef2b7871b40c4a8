"""The tablet reads tiles as the server does, under seeded rules with random house patterns."""

from collections import Counter
from itertools import islice
from random import Random

from scoring.core.seats import Seat
from scoring.engine.deal import Deal
from scoring.engine.errors import IllegalDealError
from scoring.engine.patterns.examples import examples
from scoring.engine.scored_deal import score_deal
from scoring.rulesets.documents import describe_rules, name_items
from tests.scoring.engine.random_hands import EVERY_KIND, remarkable_hand
from tests.scoring.engine.random_patterns import with_random_patterns
from tests.scoring.tablet.random_play import random_rules

READ = """(rules, deals) => deals.map(([deal, roundWind]) => {
    const { read, refusal } = readTiles(deal, roundWind, rules);
    return refusal ? [refusal.code, refusal.seat] : scoreDeal(deal, rules, read);
})"""


def any_rules(rng, share_on, min_fan):
    rules = random_rules(rng)
    values = {
        key: {"fan": 1} for key, item in rules.items.items() if not item.is_on and rng.random() < share_on
    }
    return with_random_patterns(rules.overridden({"values": values, "min_fan": min_fan}), rng, 10)


def winning_hands(rules, rng):
    """Each with its seat, round wind and discarder. Most are made to meet one of the rules' patterns."""
    for item in rules.items.values():
        if item.pattern:
            for hand, at in islice(examples(item.pattern, rng, tries=50), 1 if item.is_built_in else 6):
                ticked = {"extras": [item.key]} if item.extra else {}
                yield hand.to_document() | ticked, at.seat, at.round_wind, at.discarder
    for _ in range(40):
        seat, other = rng.sample("ESWN", 2)
        yield remarkable_hand(rng), seat, rng.choice("ESWN"), rng.choice([None, other])


def deals_under(rules, rng):
    extras = [key for key, item in rules.items.items() if item.extra] + ["win", "all_pungs", "riichi"]
    for hand, seat, round_wind, discarder in winning_hands(rules, rng):
        other = rng.choice(Seat(seat).others)
        won = {"outcome": "ron", "discarder": discarder} if discarder else {"outcome": "tsumo"}
        lost = hand | {"winning": "", "extras": []}
        variants = [
            {seat: hand | {"winning": rng.choice(EVERY_KIND)}},
            {seat: hand | {"extras": rng.choices(extras, k=rng.choice([1, 1, 2]))}},
            {seat: hand, other: {"concealed": rng.choice(EVERY_KIND) * 3, "flowers": [rng.randint(1, 4)]}},
            {other: lost},
            rng.choice(
                [
                    {seat: lost},
                    {other: hand},
                    {other: lost | {"extras": [rng.choice(extras)]}},
                    {rng.choice([seat, other]): hand | {"concealed": hand["concealed"] + "1z"}},
                    {other: lost | {"concealed": hand["concealed"] + "1z"}},
                    {
                        other: {
                            "melds": [{"tiles": rng.choice(["135m", "891p", "123z", "111s"]), "open": False}]
                        }
                    },
                ]
            ),
        ]
        for hands in ({seat: hand}, rng.choice(variants)):
            given = {seat: {"points": 10, "fan": rules.settings.min_fan}} | {
                each: {"tiles": tiles} for each, tiles in hands.items()
            }
            yield (
                won
                | {"winner": seat, "hands": dict(sorted(given.items(), key=lambda h: Seat(h[0]).position))},
                round_wind,
            )


def as_the_server_reads(deal, round_wind, rules):
    try:
        return name_items(score_deal(Deal.from_document(deal), rules, Seat(round_wind)).to_document(), rules)
    except IllegalDealError as error:
        return [error.code, error.field.split(".")[1]]


def test_it_scores_and_refuses_the_same_tiles_line_for_line(run_js):
    rng = Random(1)
    rulesets = [
        any_rules(rng, share_on, min_fan) for share_on, min_fan in ((1, 0), (1, 0), (0.7, 0), (0.3, 4))
    ]
    cases = [(rules, list(deals_under(rules, rng))) for rules in rulesets]

    found = run_js(
        ["engine/score", "engine/tiles/reader"],
        READ,
        [(describe_rules(rules, "en"), deals) for rules, deals in cases],
    )

    seen = Counter()
    for (rules, deals), answers in zip(cases, found, strict=True):
        for (deal, round_wind), answer in zip(deals, answers, strict=True):
            assert answer == as_the_server_reads(deal, round_wind, rules), (deal, round_wind)
            hands = [] if isinstance(answer, list) else answer["hands"].values()
            seen.update([hand["basis"] for hand in hands] or answer[:1])
            seen.update(line["key"] for hand in hands for line in hand["items"])
    refusals = "incomplete_hand hand_is_off too_many_copies flower_twice item_contradicts_tiles below_min_fan"
    assert {*rulesets[0].items, "fixed_score", "fishing", *refusals.split()} - seen.keys() == set()
