from django.apps import AppConfig


class ShisenConfig(AppConfig):
    name = "games.shisen"
