from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from parlour.ui.nav import MAIN_MENU, NavItem


class PagesConfig(AppConfig):
    name = "scoring.pages"

    def ready(self) -> None:
        from parlour.members.access import member_or_tablet
        from parlour.members.actors import actor_of

        MAIN_MENU.add(
            NavItem(
                label=_("Tables"),
                url_name="pages:home",
                order=10,
                visible=lambda request: member_or_tablet(actor_of(request)),
            )
        )
        MAIN_MENU.add(NavItem(label=_("Calculator"), url_name="pages:calculator", order=50))
