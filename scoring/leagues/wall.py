"""The standings of running seasons, for the wall display."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.live.wall import WALL_ROWS, Board, BoardRow
from parlour.members.models import Player
from parlour.ui.templatetags.ui import number

from .models import Season
from .seasons.selectors import seasons_in_play
from .standings.cached import CachedStandings, cached_standings
from .standings.selectors import Standing, in_table_order

MAX_SEASONS = 4


def standings_boards() -> Iterator[Board]:
    """Between seasons, the wall keeps showing those that are over but not yet closed."""
    for season, table in _with_standings(seasons_in_play()) or _with_standings(_open_seasons()):
        yield Board(season.league.name, season.name, _rows(_leaders(table.players)))
        yield Board(season.league.name, _("%(season)s: teams") % {"season": season.name}, _rows(table.teams))


def _open_seasons() -> Iterable[Season]:
    return Season.objects.filter(closed_at=None).select_related("league").order_by("-ends", "id")


def _with_standings(seasons: Iterable[Season]) -> list[tuple[Season, CachedStandings]]:
    found = ((season, cached_standings(season)) for season in seasons)
    return list(islice(((season, table) for season, table in found if table.players), MAX_SEASONS))


def _leaders(rows: Sequence[Standing[Player]]) -> list[Standing[Player]]:
    """Under their present names. All who are level with the last one shown are read, as names order them."""
    last_rank = rows[:WALL_ROWS][-1].rank
    leaders = list(takewhile(lambda row: row.rank <= last_rank, rows))
    players = Player.objects.in_bulk([row.who.pk for row in leaders])
    return in_table_order(replace(row, who=players.get(row.who.pk, row.who)) for row in leaders)


def _rows(table: Sequence[Standing[Any]]) -> list[BoardRow]:
    return [BoardRow(row.rank, row.label, number(row.record.points), _note(row)) for row in table[:WALL_ROWS]]


def _note(row: Standing[Any]) -> str:
    matches = ngettext("%(count)d match", "%(count)d matches", row.record.matches)
    return row.mark or matches % {"count": row.record.matches}
