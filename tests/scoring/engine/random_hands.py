"""Seeded hands in the API's shape, made without the reader's help."""

from collections import Counter

SUITED = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)]
HONOURS = [f"{number}z" for number in range(1, 8)]
EVERY_KIND = SUITED + HONOURS
TERMINALS = [tile for tile in SUITED if tile[0] in "19"]
MAJORS = TERMINALS + HONOURS
GREEN = ["2s", "3s", "4s", "6s", "8s", "6z"]
# Rare yaku turn up only in hands drawn from few kinds.
PALETTES = [EVERY_KIND, SUITED[9:18], SUITED[18:] + HONOURS, MAJORS, TERMINALS, HONOURS, GREEN]


def run_from(tile):
    return [f"{int(tile[0]) + step}{tile[1]}" for step in range(3)]


def complete_hand(rng, kinds=EVERY_KIND, *, chows=0.6, kongs=0.1, opened=0.4):
    """Four melds and a pair of these kinds. The figures are the chances that a meld is such."""
    runs = [run for tile in kinds if tile[1] != "z" and set(run := run_from(tile)) <= set(kinds)]

    def meld():
        if runs and rng.random() < chows:
            return rng.choice(runs)
        return [rng.choice(kinds)] * (4 if rng.random() < kongs else 3)

    while True:
        concealed, melds = [rng.choice(kinds)] * 2, [meld() for _ in range(4)]
        if max(Counter(tile for group in (concealed, *melds) for tile in group).values()) <= 4:
            break
    declared = []
    for tiles in melds:
        is_open = rng.random() < opened
        if is_open or len(tiles) == 4:
            declared.append({"tiles": "".join(tiles), "open": is_open})
        else:
            concealed += tiles
    return won_on_any(rng, concealed) | {"melds": declared}


def won_on_any(rng, tiles):
    winning, *concealed = rng.sample(tiles, len(tiles))
    return {"concealed": "".join(concealed), "winning": winning}


def special_tiles(rng):
    """A wriggling snake, or knitting in two suits or in three."""
    suits, numbers = rng.sample("mps", 3), rng.sample("123456789" * 3, 7)
    snake = [number + suits[0] for number in "1123456789"] + HONOURS[:4]
    in_two = [number + suit for number in numbers for suit in suits[:2]]
    in_three = [number + suit for number in numbers[:5] for suit in suits][:14]
    return rng.choice([snake, in_two, in_three])


def remarkable_hand(rng):
    """A complete hand of any shape, with flowers, and far richer in yaku than those of real play."""
    kinds = rng.choice(PALETTES)
    match rng.randrange(14):
        case 0 if len(kinds) >= 7:
            hand = won_on_any(rng, rng.sample(kinds, 7) * 2)
        case 1:
            hand = won_on_any(rng, [*MAJORS, rng.choice(MAJORS)])
        case 2:
            suit = rng.choice("mps")
            hand = {"concealed": f"1112345678999{suit}", "winning": f"{rng.randint(1, 9)}{suit}"}
        case 3:
            hand = won_on_any(rng, special_tiles(rng))
        case _:
            chows, kongs, opened = (rng.choice([0, 0.5, 0.9]) for _ in range(3))
            hand = complete_hand(rng, kinds, chows=chows, kongs=kongs, opened=opened)
    return hand | {series: rng.sample(range(1, 5), rng.randint(0, 4)) for series in ("flowers", "seasons")}
