from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from parlour.ops.backups.dump import dump_to
from parlour.ops.backups.restore import replay_upgrade


class Command(BaseCommand):
    help = "Rewrites an earlier release's backup for this one. `restore` runs it, in a blank data folder."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("old", type=Path)
        parser.add_argument("new", type=Path)

    def handle(self, *args: Any, old: Path, new: Path, **options: Any) -> None:
        with old.open("rb") as backup:
            replay_upgrade(backup)
        dump_to(new)
