from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class OpsConfig(AppConfig):
    name = "parlour.ops"

    def ready(self) -> None:
        from parlour.api.problems import STORAGE_FAILURES
        from parlour.members.actors import actor_of
        from parlour.ui.nav import STAFF_MENU, NavItem
        from scoring.staff.notices import NOTICES

        from .failures import diagnose
        from .notices import backup_age, copy_trouble, damaged_database, disk_trouble
        from .restore_status import explain_wait

        STORAGE_FAILURES.register("disk", diagnose)
        STORAGE_FAILURES.register("restore", explain_wait)
        NOTICES.register("damaged_database", damaged_database)
        NOTICES.register("disk_trouble", disk_trouble)
        NOTICES.register("backup_age", backup_age)
        NOTICES.register("copy_trouble", copy_trouble)
        STAFF_MENU.add(
            NavItem(
                label=_("Backups"),
                url_name="ops:backups",
                order=90,
                visible=lambda request: actor_of(request).is_owner,
            )
        )
