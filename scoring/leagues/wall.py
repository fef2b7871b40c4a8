"""The standings of running seasons, for the wall display."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.live.wall import WALL_ROWS, Board, BoardRow
from parlour.members.models import Player
from parlour.ui.templatetags.ui import number

from .models import Season, Team
from .seasons.selectors import seasons_in_play
from .standings.selectors import Standing, in_table_order, standings, team_standings

MAX_SEASONS = 4
CACHED_SEASONS = 32


class _Leaders(NamedTuple):
    players: list[Standing[Player]]
    teams: list[Standing[Team]]


def standings_boards() -> Iterator[Board]:
    """Between seasons, the wall keeps showing those that are over but not yet closed."""
    for season, leaders in _with_leaders(seasons_in_play()) or _with_leaders(_open_seasons()):
        yield Board(season.league.name, season.name, _rows(_with_present_names(leaders.players)))
        yield Board(
            season.league.name, _("%(season)s: teams") % {"season": season.name}, _rows(leaders.teams)
        )


def _open_seasons() -> Iterable[Season]:
    return Season.objects.filter(closed_at=None).select_related("league").order_by("-ends", "id")


def _with_leaders(seasons: Iterable[Season]) -> list[tuple[Season, _Leaders]]:
    found = ((season, _leaders(season, season.standings_token)) for season in seasons)
    return list(islice(((season, leaders) for season, leaders in found if leaders.players), MAX_SEASONS))


@lru_cache(maxsize=CACHED_SEASONS)
def _leaders(season: Season, standings_token: UUID) -> _Leaders:
    """Every wall asks every few seconds, so the answer is kept until the season's token is replaced.

    The token is in the database, so a change made by any process is seen. Everyone who is level with the
    last player shown is kept, since a change of name can reorder them.
    """
    players = standings(season)
    last_rank = max((row.rank for row in players[:WALL_ROWS]), default=0)
    return _Leaders([row for row in players if row.rank <= last_rank], team_standings(season)[:WALL_ROWS])


def _with_present_names(rows: Sequence[Standing[Player]]) -> list[Standing[Player]]:
    """Renaming a player replaces no token, so names are never taken from the cache."""
    players = Player.objects.in_bulk([row.who.pk for row in rows])
    return in_table_order(replace(row, who=players.get(row.who.pk, row.who)) for row in rows)


def _rows(table: Sequence[Standing[Any]]) -> list[BoardRow]:
    return [BoardRow(row.rank, row.label, number(row.record.points), _note(row)) for row in table[:WALL_ROWS]]


def _note(row: Standing[Any]) -> str:
    matches = ngettext("%(count)d match", "%(count)d matches", row.record.matches)
    return row.mark or matches % {"count": row.record.matches}
