"""The tie-breaks that a season can choose from.

To add one, add an entry to `TIE_BREAKS`, and a property to `Record` if it needs a new figure. The season's
form and the API offer every entry. Seasons store the keys, so a key must never change.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from .record import Record

MORE, LESS = -1, 1


class Metric(NamedTuple):
    """A figure to sort by. `best` says whether `MORE` or `LESS` of it ranks higher."""

    label: StrOrPromise
    of: Callable[[Record], Fraction | int | None]
    best: int

    def sort_key(self, record: Record) -> tuple[bool, Fraction | int]:
        """A lower key ranks higher, and a record that has no figure ranks last."""
        figure = self.of(record)
        return figure is None, self.best * (figure or 0)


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
