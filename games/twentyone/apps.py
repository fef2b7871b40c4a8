from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TwentyoneConfig(AppConfig):
    name = "games.twentyone"

    def ready(self) -> None:
        from games.daily.puzzles import PUZZLES, Puzzle

        from .models import PUZZLE
        from .selectors import summarise
        from .services import end_open_games

        puzzle = Puzzle(
            key=PUZZLE,
            name=_("Twenty-one"),
            url_name="twentyone:play",
            card_template="games/twentyone/card.html",
            order_help=_("The higher total comes first, then fewer busts."),
            summarise=summarise,
            end_open_games=end_open_games,
        )
        PUZZLES.register(PUZZLE, puzzle)
