"""How a season turns scores into points."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from fractions import Fraction
from heapq import nlargest
from math import lcm
from typing import NamedTuple

from ..models import Score
from ..models.seasons import Counting, RanksBy, Season

Finish = tuple[int, int, int]
"""The size of a match, a place in it, and how many share that place."""


class Line(NamedTuple):
    """The sum of one player's or team's scores that have the same finish and day."""

    day: date | None
    finish: Finish
    matches: int
    hundredths: int
    best_hundredths: int


class Formula:
    """Points are added as whole numbers of `1 / scale`: as exact as fractions, and many times quicker."""

    def __init__(self, season: Season) -> None:
        self.season = season
        net_weight, rank_weight = _weights(season)
        self._shares = dict(_shares([season.rank_points, *season.other_rank_points]))
        weighted = {finish: share * rank_weight for finish, share in self._shares.items()}
        self._scale = lcm(100 * net_weight.denominator, *(share.denominator for share in weighted.values()))
        self._per_hundredth = int(net_weight * self._scale / 100)
        self._per_finish = {finish: int(share * self._scale) for finish, share in weighted.items()}

    def rank_points(self, finish: Finish) -> Fraction:
        return self._shares.get(finish, Fraction())

    def points_of(self, score: Score) -> Fraction:
        line = Line(None, (score.size, score.place, score.sharing), 1, score.hundredths, score.hundredths)
        return Fraction(self._units(line), self._scale)

    def total(self, lines: Sequence[Line], counting: str) -> Fraction:
        if self.season.ranks_by == RanksBy.RANK_POINTS:
            # A match that offers no rank points must not pull an average down.
            lines = [line for line in lines if line.finish in self._shares]
        if counting == Counting.BEST:
            # For this way of counting, the query puts only equal scores in one line.
            each = (self._units(line) // line.matches for line in lines for _ in range(line.matches))
            return Fraction(sum(nlargest(self.season.best_count or 0, each)), self._scale)
        divisor = sum(line.matches for line in lines) if counting == Counting.AVERAGE and lines else 1
        return Fraction(sum(map(self._units, lines)), self._scale * divisor)

    def _units(self, line: Line) -> int:
        return line.hundredths * self._per_hundredth + line.matches * self._per_finish.get(line.finish, 0)


def _weights(season: Season) -> tuple[Fraction, Fraction]:
    if season.ranks_by == RanksBy.BOTH:
        return Fraction(season.net_weight), Fraction(season.rank_weight)
    return Fraction(season.ranks_by == RanksBy.NET), Fraction(season.ranks_by == RanksBy.RANK_POINTS)


def _shares(tables: Iterable[Sequence[str]]) -> Iterator[tuple[Finish, Fraction]]:
    """Tied players share equally the rank points of the places that they fill."""
    for table in tables:
        for first in range(len(table)):
            for sharing in range(1, len(table) - first + 1):
                pooled = sum(map(Fraction, table[first : first + sharing]), Fraction())
                yield (len(table), first + 1, sharing), pooled / sharing
