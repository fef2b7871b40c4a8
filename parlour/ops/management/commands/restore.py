from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, call_command
from django.utils.translation import gettext as _

from parlour.core.integrity import passes_integrity_check
from parlour.ops import recovery
from parlour.ops.backups.restore import restore
from parlour.ops.locks import no_other_server


class Command(BaseCommand):
    help = "Restores a backup into an empty database of either kind, or in place of a damaged one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("file", type=Path, nargs="?")
        which.add_argument("--newest", action="store_true", help="the newest automatic backup that is whole")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if file is None:
            file = recovery.newest_usable_backup()
            self.stdout.write(
                _("Restoring the newest backup, which is %(backup)s.") % {"backup": recovery.describe(file)}
            )
        if passes_integrity_check():
            call_command("prepare")
            with file.open("rb") as backup:
                restore(backup)
            self.stdout.write(_("The backup is restored."))
        else:
            with no_other_server():
                self.stdout.write(recovery.replace_damaged_database(file))
