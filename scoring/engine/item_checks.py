"""Checks that each item's values suit what kind of item it is."""

from collections.abc import Callable, Mapping
from graphlib import CycleError, TopologicalSorter

from .errors import InvalidRulesError
from .items import Item
from .settings import MAX_AMOUNT, MAX_TYPED_FAN, MAX_TYPED_POINTS

VALUES = ("points", "fan", "score", "fishing")
ITEM_RANGES = {
    "points": (0, MAX_TYPED_POINTS),
    "fan": (0, MAX_TYPED_FAN),
    "score": (0, MAX_AMOUNT),
    "fishing": (0, MAX_AMOUNT),
    "max_count": (1, 8),
}


def check_items(items: Mapping[str, Item], path_of: Callable[[Item], str]) -> None:
    for item in items.values():
        _check_values(item, path_of(item))
        for key in item.replaces:
            if key not in items:
                raise InvalidRulesError("unknown_item", f"{path_of(item)}.replaces", key=key)
    try:
        TopologicalSorter({key: item.replaces for key, item in items.items() if item.replaces}).prepare()
    except CycleError as error:
        item = items[error.args[1][0]]
        raise InvalidRulesError("replaces_itself", f"{path_of(item)}.replaces", item=item) from None


def _check_values(item: Item, path: str) -> None:
    for field, (least, most) in ITEM_RANGES.items():
        if not least <= getattr(item, field) <= most:
            raise InvalidRulesError("out_of_range", f"{path}.{field}", least=least, most=most)
    if item.score and not item.winner_only:
        raise InvalidRulesError("score_needs_winner", f"{path}.score", item=item)
    if item.fishing and item.extra:
        raise InvalidRulesError("fishing_needs_tiles", f"{path}.fishing", item=item)
    if item.pattern and not item.is_built_in:
        if not (item.winner_only or item.pattern.suits_a_loser):
            raise InvalidRulesError("pattern_needs_winner", f"{path}.winner_only", item=item)
        if item.max_count > 1 and not item.pattern.is_countable:
            raise InvalidRulesError("pattern_counts_once", f"{path}.max_count", item=item)
