from django.apps import AppConfig


class AdminConfig(AppConfig):
    name = "scoring.admin"
    label = "staff"
