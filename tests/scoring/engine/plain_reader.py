"""A second, slow reader that shares no code with the engine: search, and definitions without traits."""

import re
from collections import Counter

from tests.scoring.engine.random_hands import EVERY_KIND, GREEN, HONOURS, MAJORS, TERMINALS, run_from


def listed(notation):
    return [digit + suit for digits, suit in re.findall(r"(\d+)(\D)", notation) for digit in digits]


def is_melds_and_pair(counts, *, needs_pair=True):
    if not counts:
        return not needs_pair
    tile = min(counts)
    melds = [[tile] * 3] if tile in HONOURS else [[tile] * 3, run_from(tile)]
    options = [(meld, needs_pair) for meld in melds] + [([tile] * 2, False)] * needs_pair
    return any(
        is_melds_and_pair(counts - Counter(group), needs_pair=still)
        for group, still in options
        if Counter(group) <= counts
    )


def is_british(tiles):
    """A wriggling snake, knitting or triple knitting."""
    *numbers, honours = (Counter(tile[0] for tile in tiles if tile[1] == suit) for suit in "mpsz")
    fewest, middle, most = sorted(numbers, key=Counter.total)
    if honours:
        return honours == Counter("1234") and most == Counter("1123456789")
    return middle == most and fewest.total() in (0, 4) and fewest <= most


def is_complete(tiles):
    counts = Counter(tiles)
    without_melds = len(tiles) == 14 and (set(counts.values()) == {2} or counts.keys() == set(MAJORS))
    return without_melds or (len(tiles) == 14 and is_british(tiles)) or is_melds_and_pair(counts)


def waits(hand):
    concealed = listed(hand["concealed"])
    held = concealed + [tile for meld in hand.get("melds", []) for tile in listed(meld["tiles"])]
    return [tile for tile in EVERY_KIND if held.count(tile) < 4 and is_complete([*concealed, tile])]


def facts(hand, *, by_tsumo):
    """Whether a winner earns each of the items that do not depend on how the tiles are split."""
    melds = hand.get("melds", [])
    counts = Counter(listed(hand["concealed"] + hand["winning"] + "".join(meld["tiles"] for meld in melds)))
    kinds = set(counts)
    suits = {tile[1] for tile in kinds}
    concealed = not any(meld["open"] for meld in melds)
    winds, dragons = (sorted(min(counts[tile], 3) for tile in some) for some in (HONOURS[:4], HONOURS[4:]))
    flush = len(suits) == 1 and suits != {"z"}
    return {
        "only_tile": waits(hand) == [hand["winning"]],
        "little_three_dragons": dragons == [2, 3, 3],
        "big_three_dragons": dragons == [3] * 3,
        "three_scholars": dragons == [3] * 3,
        "little_four_winds": winds == [2, 3, 3, 3],
        "big_four_winds": winds == [3] * 4,
        "four_blessings": winds == [3] * 4,
        "concealed_self_draw": concealed and by_tsumo,
        "concealed_ron": concealed and not by_tsumo,
        "half_flush": len(suits) == 2 and "z" in suits,
        "full_flush": flush,
        "concealed_full_flush": flush and concealed and by_tsumo,
        "all_majors": kinds <= set(MAJORS),
        "all_minors": kinds.isdisjoint(MAJORS),
        "all_honours": kinds <= set(HONOURS),
        "all_terminals": kinds <= set(TERMINALS),
        "all_green": kinds <= set(GREEN),
        "thirteen_orphans": kinds == set(MAJORS),
        "nine_gates": flush and "".join(sorted(t[0] for t in listed(hand["concealed"]))) == "1112345678999",
        "four_kongs": [len(listed(meld["tiles"])) for meld in melds] == [4] * 4,
    }
