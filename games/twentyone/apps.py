from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TwentyoneConfig(AppConfig):
    name = "games.twentyone"

    def ready(self) -> None:
        from games.daily.puzzles import PUZZLES, Puzzle
        from parlour.members.records import PLAYER_RECORDS, PlayerRecords

        from .models import PUZZLE, Try
        from .selectors import summarise
        from .services import end_open_games

        puzzle = Puzzle(
            key=PUZZLE,
            name=_("Twenty-one"),
            url_name="twentyone:play",
            card_template="games/twentyone/card.html",
            order_help=_("The higher total comes first, then fewer busts."),
            summarise=summarise,
            try_model=Try,
            end_open_games=end_open_games,
        )
        PUZZLES.register(PUZZLE, puzzle)
        # A try holds no name, and is looked up under all of a person's ids.
        records = PlayerRecords(models=[Try], blocked=None, merged=None, unmerged=None, anonymised=None)
        PLAYER_RECORDS.register(PUZZLE, records)
