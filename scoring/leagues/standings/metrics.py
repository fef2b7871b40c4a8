"""What standings sort by. A new tie-break is one new entry in `TIE_BREAKS`."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from .record import Record

Key = TypeVar("Key")
MORE, LESS = -1, 1


class Metric(NamedTuple):
    label: StrOrPromise
    of: Callable[[Record], Fraction | int | None]
    best: int

    def sort_key(self, record: Record) -> tuple[bool, Fraction | int]:
        """Lower is better, and having no figure is worst."""
        figure = self.of(record)
        return figure is None, self.best * (figure or 0)


QUALIFIED = Metric("qualified", lambda record: record.is_qualified, MORE)
POINTS = Metric("points", lambda record: record.points, MORE)
TIE_BREAKS = {
    "net": Metric(_("Higher net score"), lambda record: record.net, MORE),
    "rank_points": Metric(_("More rank points"), lambda record: record.rank_points, MORE),
    "firsts": Metric(_("More first places"), lambda record: record.firsts, MORE),
    "lasts": Metric(_("Fewer last places"), lambda record: record.lasts, LESS),
    "average_place": Metric(_("Better average place"), lambda record: record.average_place, LESS),
    "best_match": Metric(_("Higher best match"), lambda record: record.best_match, MORE),
    "more_matches": Metric(_("More matches"), lambda record: record.matches, MORE),
    "fewer_matches": Metric(_("Fewer matches"), lambda record: record.matches, LESS),
}


def ranks(records: Mapping[Key, Record], tie_breaks: Iterable[str]) -> dict[Key, int]:
    metrics = [QUALIFIED, POINTS, *(TIE_BREAKS[name] for name in tie_breaks)]
    return shared_ranks({key: [each.sort_key(record) for each in metrics] for key, record in records.items()})


def shared_ranks(sort_keys: Mapping[Key, Any]) -> dict[Key, int]:
    """The lowest first. Those who are level share a rank: 1, 1, 3."""
    ranked: dict[Key, int] = {}
    rank, above = 0, None
    for position, key in enumerate(sorted(sort_keys, key=sort_keys.__getitem__), start=1):
        if sort_keys[key] != above:
            rank, above = position, sort_keys[key]
        ranked[key] = rank
    return ranked
