"""The message for each of the engines' error codes."""

from django.utils.translation import gettext_lazy as _

ILLEGAL_MOVES = {
    "game_finished": _("The game is already over."),
    "no_energy": _("The energy had already run out."),
    "time_backwards": _("Its time is earlier than that of the move before."),
    "off_board": _("It names a cell that is off the board."),
    "same_cell": _("It names one cell twice."),
    "empty_cell": _("It names a cell that is empty."),
    "unlike_tiles": _("Its two tiles are of different kinds."),
    "empty_hand": _("Draw a card first: an empty hand cannot stand."),
}
