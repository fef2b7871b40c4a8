"""The puzzles on the wall display, a player's page and a member's home."""

from collections.abc import Iterator

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from parlour.live.wall import WALL_ROWS, Board, BoardRow
from parlour.members.actors import actor_of
from parlour.members.models import Player

from . import selectors
from .days import today
from .puzzles import PUZZLES

RECENT_RESULTS = 7


def todays_leaders() -> Iterator[Board]:
    for puzzle in PUZZLES:
        leaders = selectors.ranking(puzzle.key, today())[:WALL_ROWS]
        rows = [
            BoardRow(result.rank, result.person.label, *puzzle.summarise(result.facts)) for result in leaders
        ]
        yield Board(str(puzzle.name), _("Today's leaders"), rows)


def player_panel(request: HttpRequest, player: Player) -> str:
    if not actor_of(request).is_member:
        return ""
    records = [
        {"puzzle": puzzle, "recent": recent, "standing": selectors.standing(puzzle.key, player, today())}
        for puzzle in PUZZLES
        if (recent := selectors.results_of(puzzle.key, player)[:RECENT_RESULTS])
    ]
    return render_to_string("games/daily/player_panel.html", {"records": records}) if records else ""


def home_panel(request: HttpRequest, player: Player) -> str:
    cards = [(puzzle, selectors.standing(puzzle.key, player, today())) for puzzle in PUZZLES]
    return render_to_string("games/daily/home_panel.html", {"cards": cards})
