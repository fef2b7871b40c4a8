from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "scoring.leagues"

    def ready(self) -> None:
        from parlour.live.wall import WALL_PANELS
        from scoring.matches.listeners import RESULT_LISTENERS

        from .results.played import record_match
        from .standings.wall import standings_boards

        RESULT_LISTENERS.register("leagues", record_match)
        WALL_PANELS.register("standings", standings_boards)
