from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.club.selectors import club_day
from parlour.live.wall import WALL_PANELS, WALL_ROWS, Board, BoardRow
from parlour.ui.templatetags.ui import signed

from .selectors import leaders_of


def wall_boards() -> list[Board]:
    boards = (board for panel in WALL_PANELS for board in panel())
    return [replace(board, rows=board.rows[:WALL_ROWS]) for board in boards if board.rows]


def tonights_leaders() -> Iterator[Board]:
    rows = [
        BoardRow(rank, player.label, signed(net), ngettext("%d match", "%d matches", matches) % matches)
        for rank, player, matches, net in leaders_of(club_day())
    ]
    yield Board(_("Tonight's leaders"), _("Won or lost in all finished matches"), rows)
