from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from parlour.core.integrity import check_integrity
from scoring.matches.audit import BrokenLedgerError, faults_in, rebuild
from scoring.matches.models import Match


class Command(BaseCommand):
    help = "Checks the database file, and every deal and total against the ledger. Exits 0 only if all agree."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--repair", action="store_true", help="Rebuild what disagrees from the ledger.")

    def handle(self, *args: Any, repair: bool, **options: Any) -> None:
        check_integrity()
        match_ids = list(Match.objects.order_by("started_at").values_list("pk", flat=True))
        faulty = 0
        for match_id in match_ids:
            faults = list(faults_in(match_id))
            if faults and repair:
                with suppress(BrokenLedgerError):
                    rebuild(match_id)
                    self.stdout.write(f"Match {match_id}: rebuilt.")
                faults = list(faults_in(match_id))
            for fault in faults:
                self.stdout.write(f"Match {match_id}: {fault}.")
            faulty += bool(faults)
        if faulty:
            raise CommandError(f"{faulty} of {len(match_ids)} matches disagree with their ledger.")
        self.stdout.write(f"Matches replayed: {len(match_ids)}. Every deal and total agrees.")
