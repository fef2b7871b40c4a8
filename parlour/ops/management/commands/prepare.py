from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from parlour.ops.prepare import prepare


class Command(BaseCommand):
    help = "Creates the data folder, migrates the database and loads the presets, as `serve` does."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if prepare():
            self.stderr.write(_("Brought the database up to date."), style_func=str)
