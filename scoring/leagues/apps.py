from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "scoring.leagues"

    def ready(self) -> None:
        from scoring.matches.listeners import RESULT_LISTENERS

        from .results.played import record_match

        RESULT_LISTENERS.register("leagues", record_match)
