"""Standings for the screens that ask most often: the wall display, and each member's home."""

from typing import NamedTuple
from uuid import UUID

from parlour.members.models import Player

from ..models import Season, Team
from .selectors import Standing, standings, team_standings

CACHED_SEASONS = 32


class CachedStandings(NamedTuple):
    token: UUID
    players: list[Standing[Player]]
    teams: list[Standing[Team]]


_by_season: dict[UUID, CachedStandings] = {}


def cached_standings(season: Season) -> CachedStandings:
    """Kept until the season's token is replaced. That is in the database, so any process's change is seen.

    Renaming a player replaces no token, so read names afresh.
    """
    kept = _by_season.get(season.pk)
    if kept is None or kept.token != season.standings_token:
        kept = CachedStandings(season.standings_token, standings(season), team_standings(season))
        if len(_by_season) >= CACHED_SEASONS:
            _by_season.clear()
        _by_season[season.pk] = kept
    return kept
