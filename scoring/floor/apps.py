from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FloorConfig(AppConfig):
    name = "scoring.floor"

    def ready(self) -> None:
        from parlour.live.wall import WALL_PANELS
        from parlour.members.actors import actor_of
        from parlour.members.records import PLAYER_RECORDS
        from parlour.ui.nav import MAIN_MENU, STAFF_MENU, NavItem

        from .access import sees_the_floor
        from .boards import tonights_leaders
        from .walk_ins import WALK_IN_RECORDS

        WALL_PANELS.register("tonight", tonights_leaders)
        PLAYER_RECORDS.register("walk-ins", WALK_IN_RECORDS)
        STAFF_MENU.add(
            NavItem(
                label=_("Figures"),
                url_name="floor:report",
                order=75,
                visible=lambda request: actor_of(request).is_owner,
            )
        )
        MAIN_MENU.add(
            NavItem(
                label=_("Floor"),
                url_name="floor:floor",
                order=20,
                visible=lambda request: sees_the_floor(actor_of(request)),
            )
        )
