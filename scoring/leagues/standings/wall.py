"""The standings of running seasons, for the wall display."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.live.wall import WALL_ROWS, Board, Row
from parlour.ui.templatetags.ui import number

from ..models import Season
from .selectors import Standing, standings, team_standings

MAX_SEASONS = 4


def standings_boards() -> Iterator[Board]:
    for season in Season.objects.filter(closed_at=None).select_related("league")[:MAX_SEASONS]:
        yield Board(season.league.name, season.name, _rows(standings(season)))
        teams = _("%(season)s: teams") % {"season": season.name}
        yield Board(season.league.name, teams, _rows(team_standings(season)))


def _rows(table: Sequence[Standing[Any]]) -> list[Row]:
    return [
        Row(row.rank, str(row.who), number(row.record.points), _matches(row.record.matches))
        for row in table[:WALL_ROWS]
    ]


def _matches(count: int) -> str:
    return ngettext("%(count)d match", "%(count)d matches", count) % {"count": count}
