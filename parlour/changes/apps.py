from django.apps import AppConfig


class ChangesConfig(AppConfig):
    name = "parlour.changes"
