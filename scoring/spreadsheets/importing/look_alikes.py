"""Finds a file's matches among those that the season has from play, from paper or from another file."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scoring.leagues.models import Result, Score, Season
from scoring.leagues.people.anonymising import former_members

Seat = tuple[UUID | None, int]
"""A person, or None for a name that is nobody's, and their score in hundredths."""
Seats = frozenset[Seat]
Scores = tuple[int, ...]

# A file of rank points has the same scores in every match, so the search among them is bounded.
MOST_COMPARED = 50


class Stored(NamedTuple):
    day: date | None
    seats: Seats
    is_imported: bool


class SeasonMatches:
    """A season's stored matches, each of which one row of the file can claim as the same match."""

    def __init__(self, season: Season, *, but_for: Collection[str]) -> None:
        """`but_for` has the fingerprints of matches that the file is already known to hold."""
        self._with_leavers: defaultdict[tuple[date | None, Scores], list[Stored]] = defaultdict(list)
        self._former = set(former_members().values_list("pk", flat=True))
        self._by_seats: defaultdict[Seats, list[Stored]] = defaultdict(list)
        self._by_scores: defaultdict[tuple[date | None, Scores], list[Stored]] = defaultdict(list)
        self._unclaimed = Counter[Stored]()
        scores = Score.objects.filter(result__in=Result.objects.on_record().filter(season=season))
        rows = scores.order_by("result").values_list(
            "result", "result__fingerprint", "result__day", "player", "player__merged_into", "hundredths"
        )
        for (_result, fingerprint, day), group in groupby(rows.iterator(), key=lambda row: row[:3]):
            if fingerprint not in but_for:
                seats = frozenset((kept or player, hundredths) for *_head, player, kept, hundredths in group)
                match = Stored(day, seats, is_imported=bool(fingerprint))
                self._unclaimed[match] += 1
                self._by_seats[seats].append(match)
                self._by_scores[day, _scores(seats)].append(match)
                if any(person in self._former for person, _score in seats):
                    self._with_leavers[day, _scores(seats)].append(match)

    @property
    def is_empty(self) -> bool:
        return not self._unclaimed

    def claim_same(self, day: date | None, seats: Sequence[Seat]) -> bool:
        return any(self._claim(Stored(day, frozenset(seats), is_imported)) for is_imported in (True, False))

    def claim_anonymised(self, day: date | None, seats: Sequence[Seat]) -> bool:
        """Claims a match that differs only in the names of former members, which the club has forgotten."""
        return any(
            self._claim(match)
            for match in self._with_leavers.get((day, _scores(seats)), ())
            if all(person in self._former for person, _score in match.seats.difference(seats))
        )

    def doubt_about(self, day: date | None, seats: Sequence[Seat]) -> str:
        """Why a new row may be a match that the season has, but with another date or name."""
        if match := self._first(self._by_seats.get(frozenset(seats), ()), lambda match: match.day != day):
            doubt = _(
                "The season has a match with these players and scores on another date (%(date)s). "
                "If it is the same match, correct its date in the season instead, or both will count."
            )
            return doubt % {"date": date_format(match.day) if match.day else _("No date")}
        alike = self._by_scores.get((day, _scores(seats)), ())
        if self._first(alike, lambda match: len(match.seats.difference(seats)) == 1):
            return _(
                "The season has a match with this date and these scores, in which one name differs. "
                "If it is the same match, both will count."
            )
        return ""

    def count_imported_on(self, days: Collection[date | None]) -> int:
        return sum(left for match, left in self._unclaimed.items() if match.is_imported and match.day in days)

    def _claim(self, match: Stored) -> bool:
        if is_there := self._unclaimed[match] > 0:
            self._unclaimed[match] -= 1
        return is_there

    def _first(self, matches: Sequence[Stored], fits: Callable[[Stored], bool]) -> Stored | None:
        return next(
            (match for match in matches[:MOST_COMPARED] if self._unclaimed[match] and fits(match)), None
        )


def _scores(seats: Collection[Seat]) -> Scores:
    return tuple(sorted(score for _person, score in seats))
