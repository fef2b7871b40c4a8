"""The standings for a group chat. The page's script draws the same rows as a picture."""

from dataclasses import dataclass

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

    @property
    def text(self) -> str:
        """A line for each player, with no padding: chats have no fixed-width font."""
        line = _("%(rank)s. %(name)s  %(points)s (played %(matches)s)")
        lines = [
            line % dict(zip(("rank", "name", "points", "matches"), row, strict=True)) for row in self.rows
        ]
        return "\n".join([self.title, self.subtitle, "", *lines])


def standings_for_chat(season: Season) -> Chat:
    figure = number if season.ranks_by == RanksBy.RANK_POINTS else signed
    return Chat(
        title=str(season),
        subtitle=_("Standings on %(day)s") % {"day": date_format(club_day())},
        headings=[_("Rank"), pgettext("heading", "Player"), pgettext("heading", "Points"), _("Matches")],
        rows=[
            [str(row.rank), row.who.label, figure(row.record.points), number(row.record.matches)]
            for row in standings(season)[:ROWS_SHOWN]
        ],
    )
