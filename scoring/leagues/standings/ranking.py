"""Turns records into ranks: the qualified first, then by points, then by the season's tie-breaks."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from .record import Record
from .tie_breaks import MORE, TIE_BREAKS, Metric

Key = TypeVar("Key")

QUALIFIED = Metric("qualified", lambda record: record.is_qualified, MORE)
POINTS = Metric("points", lambda record: record.points, MORE)


def ranks(records: Mapping[Key, Record], tie_breaks: Iterable[str]) -> dict[Key, int]:
    metrics = [QUALIFIED, POINTS, *(TIE_BREAKS[name] for name in tie_breaks)]
    return shared_ranks({key: [each.sort_key(record) for each in metrics] for key, record in records.items()})


def shared_ranks(sort_keys: Mapping[Key, Any]) -> dict[Key, int]:
    """Ranks the lowest sort key first. Equal keys share a rank, as in 1, 1, 3."""
    ranked: dict[Key, int] = {}
    rank, above = 0, None
    for position, key in enumerate(sorted(sort_keys, key=sort_keys.__getitem__), start=1):
        if sort_keys[key] != above:
            rank, above = position, sort_keys[key]
        ranked[key] = rank
    return ranked
