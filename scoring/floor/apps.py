from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FloorConfig(AppConfig):
    name = "scoring.floor"

    def ready(self) -> None:
        from parlour.live.wall import WALL_PANELS
        from parlour.members.actors import actor_of
        from parlour.ui.nav import MAIN_MENU, NavItem

        from .access import sees_the_floor
        from .boards import tonights_leaders

        WALL_PANELS.register("tonight", tonights_leaders)
        MAIN_MENU.add(
            NavItem(
                label=_("Floor"),
                url_name="floor:floor",
                order=20,
                visible=lambda request: sees_the_floor(actor_of(request)),
            )
        )
