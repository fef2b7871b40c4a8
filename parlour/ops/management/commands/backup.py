from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.ops.backups.automatic import note_backup_taken
from parlour.ops.backups.dump import dump_to
from parlour.ops.recovery import empty_report


class Command(BaseCommand):
    help = "Writes the whole parlour to one file. The server can go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if offer := empty_report():  # A scheduled backup would replace a good file with an empty parlour.
            raise Refusal(offer)
        dump_to(file)
        note_backup_taken()
        self.stdout.write(_("Backed up to %(path)s") % {"path": file})
