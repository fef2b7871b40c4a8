from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NightsConfig(AppConfig):
    name = "scoring.nights"
    label = "seating"

    def ready(self) -> None:
        from parlour.members.actors import actor_of
        from parlour.members.records import PLAYER_RECORDS
        from parlour.ui.nav import STAFF_MENU, NavItem
        from scoring.leagues.changes import VISIBILITY_LISTENERS
        from scoring.matches.listeners import RESULT_LISTENERS

        from .access import runs_nights
        from .changes import league_changed, result_changed
        from .records import NIGHT_RECORDS

        PLAYER_RECORDS.register("nights", NIGHT_RECORDS)
        RESULT_LISTENERS.register("nights", result_changed)
        VISIBILITY_LISTENERS.register("nights", league_changed)
        STAFF_MENU.add(
            NavItem(
                label=_("Club nights"),
                url_name="seating:nights",
                order=52,
                visible=lambda request: runs_nights(actor_of(request)),
            )
        )
