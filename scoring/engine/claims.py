"""Checks that one hand can hold the items that players claim for it.

No item implies another, so a claim may leave things out. Only what no hand could earn is refused.
"""

from collections.abc import Mapping
from itertools import combinations

from .errors import IllegalDealError
from .items import Item, Kind
from .rules import Rules
from .situation import TRAITS, Situation
from .tiles.hand import FULL_HAND
from .tiles.notation import DRAGONS
from .tiles.shapes import MAX_MELDS
from .traits import Trait, Traits, implied

Claimed = Mapping[Item, int]


def check_claims(counts: Mapping[str, int], situation: Situation, rules: Rules) -> None:
    path = f"{situation.path}.items"
    claimed = {}
    for key, count in counts.items():
        item = find_item(key, rules, f"{path}.{key}")
        if count:
            check_claim(item, count, situation, f"{path}.{key}")
            claimed[item] = count
    check_together(claimed, path)
    _check_room(claimed, situation, path)


def check_fishing(key: str, situation: Situation, rules: Rules) -> None:
    path = f"{situation.path}.fishing"
    find_item(key, rules, path)
    if situation.won_by is not None:
        raise IllegalDealError("fishing_on_winner", path, seat=situation.seat)


def find_item(key: str, rules: Rules, path: str) -> Item:
    if key not in rules.items:
        raise IllegalDealError("unknown_item", path, key=key)
    return rules.items[key]


def check_claim(item: Item, count: int, situation: Situation, path: str) -> None:
    if item.kind is Kind.AUTOMATIC:
        raise IllegalDealError("automatic_item", path, item=item)
    if not 0 < count <= item.max_count:
        raise IllegalDealError("item_count", path, item=item, most=item.max_count)
    if item.winner_only and situation.won_by is None:
        raise IllegalDealError("winner_item_on_loser", path, item=item, seat=situation.seat)
    missing = implied(item.has) & TRAITS & ~situation.traits
    if missing & (Trait.EAST | Trait.NOT_EAST):
        raise IllegalDealError("item_contradicts_seat", path, item=item, seat=situation.seat)
    if missing & (Trait.TSUMO | Trait.RON):
        raise IllegalDealError("item_contradicts_outcome", path, item=item, outcome=situation.won_by)
    if missing:
        raise IllegalDealError("item_contradicts_discarder", path, item=item, seat=situation.discarder)


def check_together(claimed: Claimed, path: str) -> None:
    for first, second in combinations(claimed, 2):
        if first.excludes(second):
            raise IllegalDealError("items_exclude", path, item=first, other=second)


def _check_room(claimed: Claimed, situation: Situation, path: str) -> None:
    """Checks that the claimed sets and pairs fit into one hand."""

    def named(kind: Kind, traits: Traits) -> int:
        return sum(n for item, n in claimed.items() if item.kind is kind and item.has & traits)

    def kinds_of_wind(count: int) -> int:
        return min(count, 1) if situation.seat is situation.round_wind else count

    dragon_sets, dragon_pairs = named(Kind.SET, Trait.DRAGON_SET), named(Kind.PAIR, Trait.DRAGON_PAIR)
    # One set of honours is claimed as two items: one for its points, and one for its fan.
    honour_sets = dragon_sets + kinds_of_wind(named(Kind.SET, Trait.WIND_SET))
    sets = named(Kind.SET, Trait.MINOR_SET) + max(named(Kind.SET, Trait.MAJOR_SET), honour_sets)
    pairs = dragon_pairs + kinds_of_wind(named(Kind.PAIR, Trait.WIND_PAIR))
    if sets > MAX_MELDS:
        raise IllegalDealError("too_many_sets", path, count=sets, most=MAX_MELDS)
    if dragon_sets + dragon_pairs > len(DRAGONS):
        raise IllegalDealError("too_many_dragons", path)
    if situation.won_by is None:
        fits = 3 * sets + 2 * pairs <= FULL_HAND
    else:
        fits = pairs <= 1 or not any(implied(item.has) & (Trait.CHOW | Trait.SET) for item in claimed)
    if not fits:
        raise IllegalDealError("too_many_pairs", path)
