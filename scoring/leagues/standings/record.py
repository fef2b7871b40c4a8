from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Self

from .formula import Finish, Formula, Line


@dataclass
class Record:
    """A player's or a team's season. Fill it before asking for a figure."""

    formula: Formula
    counting: str
    lines: list[Line] = field(default_factory=list)
    adjustments: list[tuple[date, Fraction]] = field(default_factory=list)

    def before(self, day: date) -> Self:
        lines = [line for line in self.lines if line.day is None or line.day < day]
        return replace(self, lines=lines, adjustments=[each for each in self.adjustments if each[0] < day])

    @property
    def is_empty(self) -> bool:
        return not (self.lines or self.adjustments)

    @cached_property
    def finishes(self) -> Counter[Finish]:
        finishes: Counter[Finish] = Counter()
        for line in self.lines:
            finishes[line.finish] += line.matches
        return finishes

    @cached_property
    def points(self) -> Fraction:
        return self.formula.total(self.lines, self.counting) + self.adjustment

    @property
    def adjustment(self) -> Fraction:
        return sum((points for _day, points in self.adjustments), Fraction())

    @cached_property
    def net(self) -> Fraction:
        return Fraction(sum(line.hundredths for line in self.lines), 100)

    @property
    def rank_points(self) -> Fraction:
        earned = (self.formula.rank_points(finish) * times for finish, times in self.finishes.items())
        return sum(earned, Fraction())

    @property
    def matches(self) -> int:
        return self.finishes.total()

    @property
    def is_qualified(self) -> bool:
        return self.matches >= self.formula.season.min_matches

    @property
    def firsts(self) -> int:
        return sum(times for (_size, place, _sharing), times in self.finishes.items() if place == 1)

    @property
    def lasts(self) -> int:
        """A match in which everyone ties gives everyone a first place, and nobody a last."""
        finishes = self.finishes.items()
        return sum(times for (size, place, sharing), times in finishes if 1 < place == size - sharing + 1)

    @property
    def average_place(self) -> Fraction | None:
        places = sum(place * times for (_size, place, _sharing), times in self.finishes.items())
        return Fraction(places, self.matches) if self.lines else None

    @property
    def best_match(self) -> Fraction | None:
        return Fraction(max(line.best_hundredths for line in self.lines), 100) if self.lines else None
