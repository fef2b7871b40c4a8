from django.apps import AppConfig


class FloorConfig(AppConfig):
    name = "scoring.floor"
