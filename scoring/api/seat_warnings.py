"""What to tell whoever is choosing a match's players. None of it stops the match from starting."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from parlour.club.selectors import club_day
from parlour.members.models import Player
from scoring.leagues.seasons.admission import Candidate, admitting_seasons
from scoring.matches.selectors import open_matches, people_in
from scoring.tables.models import Table


class SeatWarning(NamedTuple):
    code: str
    detail: str


def seat_warnings(table: Table, players: Sequence[Player]) -> list[SeatWarning]:
    return [*_playing_elsewhere(table, players), *_off_the_roster(table, players)]


def _playing_elsewhere(table: Table, players: Sequence[Player]) -> Iterator[SeatWarning]:
    matches = list(open_matches().exclude(table=table))
    people = people_in(matches)
    for match in matches:
        seated = {people[each].merged_into_id or people[each].pk for each in match.players}
        for player in players:
            if player.pk in seated:
                names = {"name": player.label, "table": match.table.name}
                yield SeatWarning("playing_elsewhere", _("%(name)s is still playing at %(table)s.") % names)


def _off_the_roster(table: Table, players: Sequence[Player]) -> Iterator[SeatWarning]:
    anyone = Candidate(day=club_day(), ruleset_id=table.ruleset_id)
    admitting = {player: admitting_seasons(replace(anyone, players=[player.pk])) for player in players}
    outsiders = {
        season: [player for player in players if season not in admitting[player]]
        for season in admitting_seasons(anyone)
    }
    has_a_season = not all(outsiders.values())
    for season, outside in outsiders.items():
        # If one season admits them all, there is no need to warn about another that admits none of them.
        if outside and not (has_a_season and len(outside) == len(players)):
            names = {"season": season.name, "names": ", ".join(player.label for player in outside)}
            detail = _("Not on the roster of “%(season)s”: %(names)s. The match will not count for it.")
            yield SeatWarning("not_on_roster", detail % names)
