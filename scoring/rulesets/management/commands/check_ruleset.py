import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from parlour.core.errors import Refusal
from scoring.rulesets.files import MAX_FILE_BYTES, read_ruleset, write_ruleset


class Command(BaseCommand):
    help = "Reads a ruleset file and prints every value as it was understood. Stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                draft = read_ruleset(opened.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal
        # TOML is UTF-8, whatever the locale says.
        sys.stdout.buffer.write(write_ruleset(draft).encode())
