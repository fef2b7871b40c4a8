from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "scoring.leagues.sheets"
