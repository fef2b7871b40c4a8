"""Checks that one hand can hold the items that players claim for it."""

from collections.abc import Mapping
from itertools import combinations

from .deal import Outcome
from .errors import IllegalDealError
from .items import Item, Kind, Trait
from .rules import Rules
from .situation import Situation

MAX_SETS = 4
DRAGON_KINDS = 3


def check_claims(counts: Mapping[str, int], situation: Situation, rules: Rules, *, path: str) -> None:
    claimed = []
    for key, count in counts.items():
        if key not in rules.items:
            raise IllegalDealError("unknown_item", f"{path}.{key}", key=key)
        if count:
            claimed.append(rules.items[key])
            _check_item(rules.items[key], count, situation, f"{path}.{key}")
    for first, second in combinations(claimed, 2):
        if first.excludes(second):
            raise IllegalDealError("items_exclude", f"{path}.{second.key}", item=first, other=second)
    _check_sets({item.key: counts[item.key] for item in claimed}, claimed, path)


def _check_item(item: Item, count: int, situation: Situation, path: str) -> None:
    if item.kind is Kind.AUTOMATIC:
        raise IllegalDealError("automatic_item", path, item=item)
    if not 0 < count <= item.max_count:
        raise IllegalDealError("item_count", path, item=item, most=item.max_count)
    if item.winner_only and situation.won_by is None:
        raise IllegalDealError("winner_item_on_loser", path, item=item, seat=situation.seat)
    if impossible := item.has & situation.lacks:
        if impossible & (Trait.EAST | Trait.NOT_EAST):
            raise IllegalDealError("item_contradicts_seat", path, item=item, seat=situation.seat)
        outcome = situation.won_by or Outcome.RON
        raise IllegalDealError("item_contradicts_outcome", path, item=item, outcome=outcome)


def _check_sets(counts: Mapping[str, int], claimed: list[Item], path: str) -> None:
    sets = sum(
        counts[item.key] for item in claimed if item.has & (Trait.PUNG | Trait.KONG) and item.kind is Kind.SET
    )
    dragon_sets = counts.get("dragon_set", 0)
    if sets > MAX_SETS:
        raise IllegalDealError("too_many_sets", path, count=sets, most=MAX_SETS)
    if dragon_sets + counts.get("dragon_pair", 0) > DRAGON_KINDS:
        raise IllegalDealError("too_many_dragons", path)
