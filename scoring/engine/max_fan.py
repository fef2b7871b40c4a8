"""How many fan a winner can gather under a set of rules."""

from collections.abc import Iterable, Mapping

from .items import Item, Kind


def most_fan(items: Iterable[Item]) -> int:
    """The fan of the best limit hand, or of the best set of other items that do not exclude each other.

    No hand has more. Exclusion is judged pair by pair, so under odd rules no hand may have quite as many.
    """
    worthy = [item for item in items if item.fan]
    yaku = [item for item in worthy if item.kind is not Kind.LIMIT_HAND]
    fan = {item.key: item.fan * item.max_count for item in yaku}
    rivals = {item.key: frozenset(other.key for other in yaku if item.excludes(other)) for item in yaku}
    return max([_richest(frozenset(fan), fan, rivals), *(item.fan for item in worthy)])


def _richest(keys: frozenset[str], fan: Mapping[str, int], rivals: Mapping[str, frozenset[str]]) -> int:
    """Tries with and without the item that excludes the most others, until none excludes another."""
    disputed = max(keys, key=lambda key: len(rivals[key] & keys), default=None)
    if disputed is None or not rivals[disputed] & keys:
        return sum(fan[key] for key in keys)
    rest = keys - {disputed}
    return max(_richest(rest, fan, rivals), fan[disputed] + _richest(rest - rivals[disputed], fan, rivals))
