from django.apps import AppConfig


class StaffConfig(AppConfig):
    name = "scoring.staff"
    label = "staff"

    def ready(self) -> None:
        from . import menu, notices

        menu.register()
        notices.register()
