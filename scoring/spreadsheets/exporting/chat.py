"""Words the standings for a group chat. The page's script draws the same rows as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.club.selectors import club_day
from parlour.ui.templatetags.ui import number, signed
from scoring.leagues.models import Season
from scoring.leagues.models.seasons import RanksBy
from scoring.leagues.standings.selectors import standings

ROWS_SHOWN = 100


@dataclass(frozen=True)
class Chat:
    title: str
    subtitle: str
    headings: list[str]
    rows: list[list[str]]
    marks: Sequence[str] = ()
    """For each row, its `Standing.mark`."""

    @property
    def text(self) -> str:
        """A line for each player, with no padding: chats have no fixed-width font."""
        line = _("%(rank)s. %(name)s  %(points)s (played %(matches)s)")
        lines = [
            line % dict(zip(("rank", "name", "points", "matches"), row, strict=True)) for row in self.rows
        ]
        lines = [f"{line} · {mark}" if mark else line for line, mark in zip_longest(lines, self.marks)]
        return "\n".join([self.title, self.subtitle, "", *lines])


def standings_for_chat(season: Season) -> Chat:
    figure = number if season.ranks_by == RanksBy.RANK_POINTS else signed
    table = standings(season)[:ROWS_SHOWN]
    return Chat(
        title=str(season),
        subtitle=_("Standings on %(day)s") % {"day": date_format(club_day())},
        headings=[_("Rank"), pgettext("heading", "Player"), pgettext("heading", "Points"), _("Matches")],
        rows=[
            [str(row.rank), row.label, figure(row.record.points), number(row.record.matches)] for row in table
        ],
        marks=[row.mark for row in table],
    )
