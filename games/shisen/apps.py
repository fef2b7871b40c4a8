from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ShisenConfig(AppConfig):
    name = "games.shisen"

    def ready(self) -> None:
        from games.daily.puzzles import PUZZLES, Puzzle

        from .models import PUZZLE
        from .tries import summarise

        puzzle = Puzzle(
            key=PUZZLE,
            name=_("Shisen-Sho"),
            url_name="shisen:play",
            card_template="games/shisen/card.html",
            order_help=_(
                "Cleared boards come first, then more pairs, more energy and less time, "
                "both as at the last move."
            ),
            summarise=summarise,
        )
        PUZZLES.register(PUZZLE, puzzle)
