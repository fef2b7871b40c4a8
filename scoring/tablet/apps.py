from django.apps import AppConfig
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from parlour.ui.nav import MAIN_MENU, NavItem


class TabletConfig(AppConfig):
    name = "scoring.tablet"
    label = "pages"

    def ready(self) -> None:
        from parlour.members.actors import actor_of

        MAIN_MENU.add(
            NavItem(
                label=_("Home"),
                url_name="pages:home",
                order=10,
                visible=lambda request: actor_of(request).is_member,
            )
        )

        def is_tablet(request: HttpRequest) -> bool:
            actor = actor_of(request)
            return actor.table_id is not None and not actor.is_member

        # A tablet in full screen has no Back button, and its first page is its table.
        MAIN_MENU.add(NavItem(label=_("Our table"), url_name="pages:home", order=11, visible=is_tablet))
        MAIN_MENU.add(NavItem(label=_("Calculator"), url_name="pages:calculator", order=50))
