from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        from parlour.live.wall import WALL_PANELS
        from parlour.members.actors import actor_of
        from parlour.members.panels import HOME_PANELS, PLAYER_PANELS
        from parlour.members.records import PLAYER_RECORDS, PlayerRecords
        from parlour.ui.nav import MAIN_MENU, STAFF_MENU, NavItem

        from . import panels, services
        from .models import Result
        from .staff import strikes_results

        records = PlayerRecords(
            models=[Result],
            blocked=None,  # Results stay. Playing for another needs a sign-in.
            merged=services.count_as_one,
            unmerged=services.count_apart,
            anonymised=services.refresh_rankings,
        )
        PLAYER_RECORDS.register("daily", records)
        WALL_PANELS.register("puzzles", panels.todays_leaders)
        PLAYER_PANELS.register("puzzles", panels.player_panel)
        HOME_PANELS.register("puzzles", panels.home_panel)
        MAIN_MENU.add(NavItem(label=_("Puzzles"), url_name="daily:home", order=60))
        STAFF_MENU.add(
            NavItem(
                label=_("Puzzle results"),
                url_name="daily:staff",
                order=70,
                visible=lambda request: strikes_results(actor_of(request)),
            )
        )
