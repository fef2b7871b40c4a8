from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class JobsConfig(AppConfig):
    name = "parlour.jobs"

    def ready(self) -> None:
        from parlour.members.actors import actor_of
        from parlour.ui.nav import STAFF_MENU, NavItem

        autodiscover_modules("tasks")
        STAFF_MENU.add(
            NavItem(
                label=_("Background jobs"),
                url_name="jobs:jobs",
                order=95,
                visible=lambda request: actor_of(request).is_staff,
            )
        )
