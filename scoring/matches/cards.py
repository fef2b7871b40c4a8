"""A match in brief, for pages that list several."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from parlour.members.models import Player

from .models import Match
from .selectors import people_in, seat_labels


@dataclass(frozen=True, slots=True)
class MatchCard:
    match: Match
    people: Mapping[str, Player]

    @property
    def names(self) -> list[str]:
        return seat_labels(self.match.players, self.match.credited, self.people)

    @property
    def ranking(self) -> list[tuple[str, int]]:
        return sorted(zip(self.names, self.match.totals, strict=True), key=lambda row: -row[1])


def cards_of(matches: Iterable[Match]) -> list[MatchCard]:
    matches = list(matches)
    people = people_in(matches)
    return [MatchCard(match, people) for match in matches]
