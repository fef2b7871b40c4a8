from django.apps import AppConfig


class AdminConfig(AppConfig):
    name = "scoring.admin"
    label = "staff"

    def ready(self) -> None:
        from . import menu, notices

        menu.register()
        notices.register()
