from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from parlour.ops.backups.restore import restore


class Command(BaseCommand):
    help = "Restores a backup into an empty database of either kind."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with file.open("rb") as backup:
            restore(backup)
        self.stdout.write(_("The backup is restored."))
