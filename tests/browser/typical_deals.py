"""Seeded deals of the kind that a table plays all evening."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.scoring.engine.random_hands import EVERY_KIND, SUITED, run_from

SUITS = {"m": "characters", "p": "dots", "s": "bamboo"}
HONOURS = ["east wind", "south wind", "west wind", "north wind", "white dragon", "green dragon", "red dragon"]
FLOWERS = [f"{series} {number}" for series in ("flower", "season") for number in (1, 2, 3, 4)]
COPIES = {"pair": 2, "pung": 3, "open_pung": 3, "open_kong": 4, "closed_kong": 4}
MELDS = {"chow": 36, "open_chow": 24, "pung": 14, "open_pung": 22, "open_kong": 3, "closed_kong": 1}


@dataclass
class Hand:
    groups: list
    """The shape and lowest tile of each. A loser has only those that score."""
    flowers: list
    winning: str | None = None


@dataclass
class Deal:
    winner: int
    discarder: int | None
    hands: list
    """By player, in starting order."""


def tile_name(code):
    return HONOURS[int(code[0]) - 1] if code[1] == "z" else f"{code[0]} of {SUITS[code[1]]}"


def tiles_in(shape, code):
    return run_from(code) if shape.endswith("chow") else [code] * COPIES[shape]


def typical_deal(seed):
    """`docs/benchmarks.md` gives these odds in words."""
    random, used = Random(seed), Counter()

    def group(shape, kinds=EVERY_KIND):
        kinds = [code for code in SUITED if code[0] <= "7"] if shape.endswith("chow") else kinds
        code = random.choice(
            [each for each in kinds if max((used + Counter(tiles_in(shape, each))).values()) <= 4]
        )
        used.update(tiles_in(shape, code))
        return shape, code

    def melds(count, weights):
        return [group(shape) for shape in random.choices(list(weights), list(weights.values()), k=count)]

    winner, discarder = random.sample(range(4), 2)
    sets = {shape: weight for shape, weight in MELDS.items() if not shape.endswith("chow")}
    hands = [Hand([], []) for _player in range(4)]
    for player, hand in enumerate(hands):
        if player == winner:
            hand.groups = [*melds(4, MELDS), group("pair")]
            concealed = [tiles_in(*each) for each in hand.groups if "_" not in each[0]]
            hand.winning = random.choice(random.choice(concealed))
        else:
            hand.groups = melds(random.choices([0, 1, 2], [35, 45, 20])[0], sets)
            hand.groups += [group("pair", ["5z", "6z", "7z"])] if random.random() < 0.2 else []
    for flower in FLOWERS:
        if random.random() < 0.6:
            random.choice(hands).flowers.append(flower)
    return Deal(winner, discarder if random.random() < 0.7 else None, hands)
