"""What holds for any tiles, on seeded hands."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from scoring.engine.errors import IllegalDealError
from scoring.engine.items import Kind
from scoring.engine.max_fan import most_fan
from scoring.engine.patterns.examples import examples
from scoring.engine.rules import BUILT_IN
from scoring.engine.tiles.notation import parse, write
from tests.scoring.engine import plain_reader
from tests.scoring.engine.notation import ALL_ON, counts, score_one
from tests.scoring.engine.random_hands import PALETTES, complete_hand, remarkable_hand

EXTRAS = [key for key, item in BUILT_IN.items() if item.extra]


def any_situation(rng):
    seat, other = rng.sample("ESWN", 2)
    return {"seat": seat, "discarder": rng.choice([None, other]), "round_wind": rng.choice("ESWN")}


def with_any_extras(rng, hand, situation):
    """The hand's result, with those of five random extras that it can have."""
    result, extras = score_one({"tiles": hand}, ALL_ON, **situation), []
    for key in rng.sample(EXTRAS, 5):
        try:
            result = score_one({"tiles": hand | {"extras": [*extras, key]}}, ALL_ON, **situation)
        except IllegalDealError:
            continue
        extras.append(key)
    return result


def without_tiles(result):
    lines = [{field: line[field] for field in ("key", "count", "points", "fan")} for line in result["items"]]
    return result | {"items": lines}


def test_the_items_found_in_any_hand_are_accepted_as_a_claim_and_score_the_same():
    rng, seen, most = Random(1), set(), most_fan(ALL_ON.items.values())
    patterns = [item.pattern for item in BUILT_IN.values() if not item.extra]
    rare = [found for pattern in patterns for found in islice(examples(pattern, rng), 10)]
    for hand in [remarkable_hand(rng) for _ in range(1400)] + [found.hand.to_document() for found in rare]:
        hand, situation = hand | {"extras": []}, any_situation(rng)
        lost = score_one({"tiles": hand | {"winning": ""}}, ALL_ON, won=False, **situation)
        for won, result in ((True, with_any_extras(rng, hand, situation)), (False, lost)):
            claim = {key: n for key, n in counts(result).items() if BUILT_IN[key].kind is not Kind.AUTOMATIC}

            assert score_one({"items": claim}, ALL_ON, won=won, **situation) == without_tiles(result), hand
            assert result["fan"] <= most
            seen |= counts(result).keys()

    assert seen == BUILT_IN.keys()


def test_a_plain_reader_finds_the_same_yaku():
    rng, seen = Random(2), Counter()
    for _ in range(700):
        hand, situation = remarkable_hand(rng), any_situation(rng)
        facts = plain_reader.facts(hand, by_tsumo=situation["discarder"] is None)

        found = counts(score_one({"tiles": hand}, ALL_ON, **situation))

        assert {key: key in found for key in facts} == facts, hand
        seen.update(facts)

    assert all(seen.values())


def test_a_hand_wins_on_just_the_tiles_that_a_plain_search_finds():
    rng = Random(3)
    for _ in range(150):
        kinds = rng.choice(PALETTES[1:3])
        hand = complete_hand(rng, kinds, opened=0.1)
        accepted = []
        for tile in kinds:
            try:
                score_one({"tiles": hand | {"winning": tile}}, ALL_ON)
            except IllegalDealError:
                continue
            accepted.append(tile)

        assert accepted == plain_reader.waits(hand), hand


def test_notation_is_read_back_as_it_is_written():
    rng = Random(4)
    for _ in range(200):
        tiles = rng.choices(range(34), k=rng.randrange(15))

        assert parse(write(tiles)) == tuple(sorted(tiles))


@pytest.mark.parametrize("won", [True, False])
def test_mistyped_notation_is_scored_or_refused_at_its_field(won):
    rng, outcomes = Random(5), Counter()

    def mistyped(text):
        at = rng.randrange(len(text) + 1)
        typed = rng.choice([*"0123456789mpszftM -%\n\0٣³만🀄", "", "1m" * 30])
        return text[:at] + typed + text[at + rng.randrange(3) :] if rng.random() < 0.4 else text

    for _ in range(1500):
        hand = complete_hand(rng)
        hand = {
            "concealed": mistyped(hand["concealed"]),
            "melds": [meld | {"tiles": mistyped(meld["tiles"])} for meld in hand["melds"]],
            "winning": mistyped(hand["winning"] if won else ""),
        }
        try:
            score_one({"tiles": hand}, won=won)
            outcomes["scored"] += 1
        except IllegalDealError as error:
            outcomes[error.code, error.field.startswith("hands.S.tiles")] += 1

    assert outcomes.pop("scored") > 100
    assert all(is_at_the_hand for _, is_at_the_hand in outcomes)
    assert {code for code, _ in outcomes} >= {"tile_notation", "no_such_tile", "not_a_meld"}
