from django.apps import AppConfig
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "scoring.leagues"

    def ready(self) -> None:
        from parlour.live.wall import WALL_PANELS
        from parlour.members.actors import actor_of
        from parlour.members.records import PLAYER_RECORDS
        from parlour.ui.nav import MAIN_MENU, STAFF_MENU, NavItem
        from scoring.matches.listeners import RESULT_LISTENERS

        from .access import runs_leagues
        from .people.player_records import LEAGUE_RECORDS
        from .results.played import record_match
        from .wall import standings_boards

        def is_league_staff(request: HttpRequest) -> bool:
            return runs_leagues(actor_of(request))

        RESULT_LISTENERS.register("leagues", record_match)
        PLAYER_RECORDS.register("leagues", LEAGUE_RECORDS)
        WALL_PANELS.register("standings", standings_boards)
        MAIN_MENU.add(NavItem(label=_("Leagues"), url_name="leagues:index", order=30))
        STAFF_MENU.add(
            NavItem(label=_("Leagues"), url_name="leagues:staff", order=50, visible=is_league_staff)
        )
        STAFF_MENU.add(
            NavItem(label=_("Who is who"), url_name="leagues:people", order=58, visible=is_league_staff)
        )
