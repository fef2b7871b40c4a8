"""One winning hand from tiles to score, beside the riichi scorer `mahjong` on the same hands."""

from functools import partial
from importlib.metadata import version
from random import Random
from statistics import median

from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from scoring.core.seats import Seat
from scoring.engine.catalogue.ready_made import READY_MADE, USUAL_VALUES
from scoring.engine.deal import Outcome
from scoring.engine.rules import SHANGHAI
from scoring.engine.scored_deal import count_and_score
from scoring.engine.situation import Situation
from scoring.engine.tiles.hand import Tiles
from scoring.engine.tiles.notation import write
from scoring.engine.traits import Trait
from tests.benchmarks.harness import Ratio, cpu_microseconds
from tests.scoring.engine.notation import with_house_item
from tests.scoring.engine.random_hands import EVERY_KIND, PALETTES, complete_hand

HANDS = 3000
RIICHI_RULES = OptionalRules(has_open_tanyao=True)
HOUSE_PATTERNS = [
    {"groups": ["set 2A", "set 5A", "set 8A"]},
    {"only": "6789*"},
    {"groups": ["chow 123A", "chow 456A", "chow 789A", "set", "pair honour"]},
    {"shape": ["tiles 1112345678999A", "single honour"]},
    {"groups": ["chow xA", "chow x+1A", "chow x+2A"]},
    {"groups": ["chow xA", "chow x+1B", "chow x+2C"]},
    {"groups": ["chow 123A", "chow 789A"]},
    {"groups": ["chow xA", "chow xB"]},
    {"groups": ["set xA", "set xB"]},
    {"groups": ["set xA", "set x+1B", "set x+2C"]},
    {"groups": ["2 chow xA", "2 chow yB"], "when": ["concealed"]},
    {"groups": ["4 set 2468*", "pair 2468*"]},
    {"groups": ["3 set wind"]},
    {"groups": ["2 closed kong"]},
    {"every_group": "5*"},
    {"only": "*A *B", "some": ["*A", "*B"]},
    {"only": "1234589p 245689s 5z"},
    {"won_in": "pair seat_wind", "when": ["tsumo"]},
    {"shape": ["tiles 147A 258B 369C", "meld", "pair"]},
    {"shape": ["14 different single 147A 258B 369C honour"]},
]


def busy_rules():
    """The preset with every ready-made item on, and twenty house patterns."""
    values = {item.key: USUAL_VALUES.get(item.key, {"fan": 1}) for item in READY_MADE}
    rules = SHANGHAI.overridden({"values": values})
    for number, pattern in enumerate(HOUSE_PATTERNS):
        rules = with_house_item(f"house_{number}", pattern=pattern, fan=1, rules=rules)
    return rules


def measure():
    hands, our_calls, their_calls = zip(*hands_that_both_score(Random(1)), strict=True)
    rules = busy_rules()
    busy_calls = [partial(count_and_score, *call.args[:2], rules) for call in our_calls]
    ours, busy, theirs = cpu_microseconds(our_calls, busy_calls, their_calls)
    yield Ratio(
        name=f"median of {HANDS:,} hands, ours / mahjong {version('mahjong')}",
        measured=median(ours),
        baseline=median(theirs),
        unit="us",
        at_most=0.5,
    )
    yield Ratio(
        name=f"the same with all {len(READY_MADE)} ready-made items and {len(HOUSE_PATTERNS)} house patterns",
        measured=median(busy),
        baseline=median(theirs),
        unit="us",
        at_most=0.75,
        note=f"our worst is {max(busy):,.0f} us",
    )
    worst = hands[ours.index(max(ours))]
    yield Ratio(
        name="each side's worst hand",
        measured=max(ours),
        baseline=max(theirs),
        unit="us",
        note=f"ours is {write(sorted(worst.held))} won on {write([worst.winning])}",
    )


def hands_that_both_score(rng):
    """Riichi gives up early on a hand without yaku, so those are left out. One in five is of few kinds."""
    found = {}
    while len(found) < HANDS:
        kinds = EVERY_KIND if len(found) % 5 else rng.choice(PALETTES[1:])
        seat, round_wind = rng.choice(list(Seat)), rng.choice(list(Seat))
        discarder = rng.choice([None, rng.choice(seat.others)])
        situation = Situation(seat, round_wind, Outcome.RON if discarder else Outcome.TSUMO, discarder)
        hand = Tiles.from_document(complete_hand(rng, kinds), seat)
        theirs = their_call(hand, situation)
        if theirs().error is None:
            found[hand] = (hand, partial(count_and_score, hand, situation, SHANGHAI), theirs)
    return found.values()


def their_call(hand, situation):
    """`mahjong` numbers the kinds as we do, and each kind's four copies in turn."""
    tiles = []

    def take(kind):
        tiles.append(next(tile for tile in range(4 * kind, 4 * kind + 4) if tile not in tiles))
        return tiles[-1]

    melds = [
        Meld(
            their_name_for(meld),
            [take(kind) for kind in meld.tiles],
            opened=bool(meld.traits & Trait.OPEN_MELD),
        )
        for meld in hand.melds
    ]
    *_, winning = map(take, (*hand.concealed, hand.winning))
    config = HandConfig(
        is_tsumo=situation.won_by is Outcome.TSUMO,
        player_wind=EAST + situation.seat.position,
        round_wind=EAST + situation.round_wind.position,
        options=RIICHI_RULES,
    )
    return partial(HandCalculator.estimate_hand_value, tiles, winning, melds, config=config)


def their_name_for(meld):
    if meld.traits & Trait.CHOW:
        return Meld.CHI
    return Meld.KAN if meld.traits & Trait.KONG else Meld.PON
