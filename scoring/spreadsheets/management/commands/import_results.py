import csv
import sys
from argparse import ArgumentParser
from dataclasses import fields
from io import TextIOWrapper
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from scoring.leagues.models import Season

from ...parsing.cells import plain
from ...parsing.dates import YEARS
from ...parsing.decoding import ENCODINGS
from ...parsing.limits import MAX_FILE_BYTES
from ...parsing.options import DateOrder, Options, Role
from ...parsing.spreadsheet import ParsedSpreadsheet, parse_spreadsheet
from ...services import import_now

HINTS = {
    "tab": "--tab NAME",
    "encoding": f"--encoding {'|'.join(ENCODINGS)}",
    "columns": f"--columns ROLE,ROLE,... ({'|'.join(Role)})",
    "date_order": f"--date-order {'|'.join(DateOrder)}",
    "year": "--year YYYY",
    "decimal_mark": "--decimal-mark .|,",
    "answers": '--player "NAME=PLAYER"',
}
PROGRESS_FROM_MATCHES = 2_000


def roles(text: str) -> list[Role]:
    return [Role(role.strip() or Role.SKIP) for role in text.split(",")]


def answer(text: str) -> tuple[str, str]:
    name, player = text.split("=", 1)
    return name, player


class Command(BaseCommand):
    help = "Imports past matches from a CSV, TSV or Excel file, all or nothing. Known matches are left out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--season", metavar="ID", type=UUID, help="The season to add the matches to.")
        add("--dry-run", action="store_true", help="Store nothing, and print what was read as CSV.")
        add("--tab", metavar="NAME", help="The workbook's tab to read.")
        add("--encoding", choices=ENCODINGS)
        add(
            "--columns",
            metavar="ROLES",
            type=roles,
            help=f"For each column from A, one of: {', '.join(Role)}.",
        )
        add("--date-order", choices=[order.value for order in DateOrder])
        add("--year", metavar="YYYY", type=int, choices=YEARS, help="For dates without one.")
        add("--decimal-mark", choices=".,")
        add("--stack", metavar="N", type=int, help="Take this off each score. 0 keeps them as written.")
        add(
            "--player",
            metavar="NAME=PLAYER",
            type=answer,
            action="append",
            default=[],
            help='Who a name is: a player as Parlour lists them, their id, or "new". May be repeated.',
        )

    def handle(self, *, file: Path, season: UUID | None, dry_run: bool, **options: Any) -> None:
        if not (season or dry_run):
            seasons = [f"  {open_.pk}  {open_}" for open_ in Season.objects.filter(closed_at=None)]
            raise CommandError(
                "\n".join([_("Give --season ID, or --dry-run. The open seasons are:"), *seasons])
            )
        with file.open("rb") as opened:
            content = opened.read(MAX_FILE_BYTES + 1)
        try:
            parsed = parse_spreadsheet(
                content, Options(**{option.name: options[option.name] for option in fields(Options)})
            )
            self._remark(*parsed.notes, *parsed.warnings)
            if season and not dry_run:
                self._store(parsed, season, file.name, dict(options["player"]))
            else:
                self._print(parsed)
        except Refusal as refusal:
            raise CommandError(f"{refusal.detail} {HINTS.get(refusal.field, '')}".strip()) from refusal

    def _print(self, parsed: ParsedSpreadsheet) -> None:
        if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", line_buffering=False)  # A file must lose no name.
        writer = csv.writer(self.stdout, lineterminator="\n")
        writer.writerow(["match", "date", "player", "score"])
        for number, match in enumerate(parsed.matches, 1):
            seats = zip(match.names, match.scores, strict=True)
            writer.writerows([number, match.day, name, plain(score)] for name, score in seats)

    def _store(
        self, parsed: ParsedSpreadsheet, season: UUID, file_name: str, answers: dict[str, str]
    ) -> None:
        shown = 0

        def progress(done: int, total: int) -> None:
            nonlocal shown
            if total >= PROGRESS_FROM_MATCHES and (tenths := done * 10 // total) > shown:
                shown = tenths
                self._remark(f"{tenths}0%")

        plan = import_now(
            season_id=season, file_name=file_name, matches=parsed.matches, answers=answers, progress=progress
        )
        self._remark(*plan.notes, *plan.warnings)
        added = len(plan.matches_to_add)
        counts = {"added": added, "known": len(parsed.matches) - added, "players": len(plan.new_names)}
        self.stdout.write(
            _("Matches added: %(added)d. Already there: %(known)d. New players: %(players)d.") % counts
        )

    def _remark(self, *lines: str) -> None:
        for line in lines:
            self.stderr.write(line, style_func=str)
