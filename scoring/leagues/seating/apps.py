from django.apps import AppConfig


class SeatingConfig(AppConfig):
    name = "scoring.leagues.seating"
