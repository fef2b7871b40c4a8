from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SpreadsheetsConfig(AppConfig):
    name = "scoring.spreadsheets"
    label = "sheets"

    def ready(self) -> None:
        from parlour.members.actors import actor_of
        from parlour.members.records import PLAYER_RECORDS
        from parlour.ui.nav import STAFF_MENU, NavItem
        from scoring.leagues.access import runs_leagues

        from .records import IMPORT_RECORDS

        PLAYER_RECORDS.register("imports", IMPORT_RECORDS)
        STAFF_MENU.add(
            NavItem(
                label=_("Import results"),
                url_name="sheets:imports",
                order=54,
                visible=lambda request: runs_leagues(actor_of(request)),
            )
        )
