"""Seeded house patterns, drawn from the whole notation."""

from scoring.engine.errors import InvalidRulesError
from scoring.engine.patterns.examples import examples
from scoring.engine.patterns.notation import CIRCUMSTANCES, FACTS, NAMED_TILES, OWN_WINDS, Pattern
from tests.scoring.engine.notation import with_house_item

MELDS = ["chow", "chow", "pung", "kong", "set", "set", "meld"]


def word(rng):
    if rng.random() < 0.3:
        return rng.choice([*NAMED_TILES, *OWN_WINDS, "157z"])
    numbers = rng.choice(["*", "*", "x", "x", "x+1", "x+2", "y", "w", "123", "456", "6789", "258"])
    return numbers + rng.choice("AAABBC**mps")


def tiles(rng, most=2):
    return " ".join(word(rng) for _ in range(rng.randint(1, most)))


def group(rng, forms=(*MELDS, "pair")):
    form = rng.choice(forms)
    exposure = "" if form == "pair" else rng.choice(["", "", "", "open", "closed"])
    return f"{exposure} {form} {rng.choice(['', tiles(rng), word(rng)])}"


def shape(rng):
    parts, left = [], 14
    if rng.random() < 0.5:
        spelled = rng.choice(["123456789A", "147A 258B 369C", "1112345678999A", "1234z", "19m 19A 55z"])
        parts, left = [f"tiles {spelled}"], 14 - sum(map(str.isdigit, spelled))
    sizes = {"pair": 2, "meld": 3, "set": 3, "chow": 3, "single": 1, "knit *A *B": 2, "knit ** *A x*": 3}
    while left:
        form, size = rng.choice([(form, size) for form, size in sizes.items() if size <= left])
        copies = rng.randint(1, left // size)
        narrowed = "" if "knit" in form else rng.choice(["", tiles(rng, 3)])
        parts.append(f"{copies} {rng.choice(['', 'different'])} {form} {narrowed}")
        left -= copies * size
    return parts


def random_pattern(rng):
    """It may be malformed, or impossible to meet."""
    of_tiles = {"only": tiles(rng, 4), "some": [tiles(rng), word(rng)], "won_on": tiles(rng)}
    if rng.random() < 0.3:
        others = of_tiles | {"when": [rng.choice(CIRCUMSTANCES)]}
        return {"shape": shape(rng)} | dict(rng.sample(sorted(others.items()), rng.choice([0, 0, 1])))
    copies = ["", "", "", "2", "2 different", "3"]
    groups = {"groups": [f"{rng.choice(copies)} {group(rng)}" for _ in range(rng.randint(1, 3))]}
    others = of_tiles | {
        "without": [group(rng)],
        "every_group": tiles(rng, 3),
        "waiting": rng.choice(["2223456777A 111z", "1112345678999A"]),
        "won_in": group(rng),
        "when": [rng.choice(FACTS)],
        "flowers": rng.sample(["1f", "23t", "own_flower", "own_season 4f"], 2),
        "shows": rng.choice(["hand", "winning_tile"]),
    }
    chosen = dict(rng.sample(sorted(others.items()), rng.choice([0, 1, 1, 2])))
    return groups | chosen if not chosen or rng.random() < 0.6 else chosen


def with_random_patterns(rules, rng, count):
    """The rules with this many more house items, each with a pattern that some hand meets."""
    wanted = len(rules.items) + count
    while len(rules.items) < wanted:
        document = random_pattern(rng)
        try:
            pattern = Pattern.from_document(document)
        except InvalidRulesError:
            continue
        if any(examples(pattern, rng, tries=10)):
            winner_only = not pattern.suits_a_loser or rng.random() < 0.5
            rules = with_house_item(
                f"house_{len(rules.items)}",
                rules=rules,
                pattern=document,
                winner_only=winner_only,
                max_count=3 if pattern.is_countable else 1,
                points=rng.choice([2, 10]),
                fan=rng.choice([0, 1]),
                score=winner_only * rng.choice([0, 0, 400]),
                fishing=rng.choice([0, 0, 0, 250]),
                replaces=tuple(rng.sample(sorted(rules.items), rng.choice([0, 0, 3]))),
            )
    return rules
