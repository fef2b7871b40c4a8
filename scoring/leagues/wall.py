"""The standings of running seasons, for the wall display."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.live.wall import WALL_ROWS, Board, Row
from parlour.ui.templatetags.ui import number

from .models import Season
from .seasons.selectors import seasons_in_play
from .standings.selectors import Standing, standings, team_standings

MAX_SEASONS = 4


def standings_boards() -> Iterator[Board]:
    """Between seasons, the wall keeps those that are over but not yet closed."""
    for season, table in _with_standings(seasons_in_play()) or _with_standings(_open_seasons()):
        yield Board(season.league.name, season.name, _rows(table))
        teams = _("%(season)s: teams") % {"season": season.name}
        yield Board(season.league.name, teams, _rows(team_standings(season)))


def _open_seasons() -> Iterable[Season]:
    return Season.objects.filter(closed_at=None).select_related("league").order_by("-ends", "id")


def _with_standings(seasons: Iterable[Season]) -> list[tuple[Season, Sequence[Standing[Any]]]]:
    return list(islice(((season, table) for season in seasons if (table := standings(season))), MAX_SEASONS))


def _rows(table: Sequence[Standing[Any]]) -> list[Row]:
    return [Row(row.rank, row.label, number(row.record.points), _note(row)) for row in table[:WALL_ROWS]]


def _note(row: Standing[Any]) -> str:
    matches = ngettext("%(count)d match", "%(count)d matches", row.record.matches)
    return row.mark or matches % {"count": row.record.matches}
