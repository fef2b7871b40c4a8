from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ShisenConfig(AppConfig):
    name = "games.shisen"

    def ready(self) -> None:
        from games.daily.puzzles import PUZZLES, Puzzle
        from parlour.members.records import PLAYER_RECORDS, PlayerRecords

        from .models import PUZZLE, Seat, Try
        from .tries import summarise
        from .versus import forget_names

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
            try_model=Try,
        )
        PUZZLES.register(PUZZLE, puzzle)
        # A try is looked up under all of a person's ids. A versus seat holds only a name.
        records = PlayerRecords(
            models=[Try, Seat], blocked=None, merged=None, unmerged=None, anonymised=forget_names
        )
        PLAYER_RECORDS.register(PUZZLE, records)
