from django.apps import AppConfig


class TwentyoneConfig(AppConfig):
    name = "games.twentyone"
