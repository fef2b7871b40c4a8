from contextlib import suppress
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from parlour.core.integrity import check_integrity
from scoring.matches.audit import BrokenLedgerError, Rescored, faults_in, rebuild, rescored_in
from scoring.matches.models import Match

EXIT_SCORED_DIFFERENTLY = 3


class Command(BaseCommand):
    help = (
        "Checks the database file, and every deal and total against the ledger and today's scoring. "
        "Exits 0 if all agree, 1 for damage, and 3 if the only finding is deals that would score differently."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--repair",
            action="store_true",
            help="Rebuild damaged rows from the ledger, changing no score. Exits 0 if no damage is left.",
        )

    def handle(self, *args: Any, repair: bool, **options: Any) -> None:
        check_integrity()
        match_ids = list(Match.objects.order_by("started_at").values_list("pk", flat=True))
        faulty, rescored = 0, list[tuple[UUID, Rescored]]()
        for match_id in match_ids:
            faults = list(faults_in(match_id))
            if faults and repair:
                with suppress(BrokenLedgerError):
                    rebuild(match_id)
                    self.stdout.write(f"Match {match_id}: rebuilt.")
                faults = list(faults_in(match_id))
            for fault in faults:
                self.stdout.write(f"Match {match_id}: {fault}.")
            if faults:
                faulty += 1
            else:
                rescored += [(match_id, deal) for deal in rescored_in(match_id)]
        if rescored:
            self._list(rescored)
        if faulty:
            raise CommandError(f"{faulty} of {len(match_ids)} matches disagree with their ledger.")
        finding = f"Nothing is damaged. Deals that would be scored differently today: {len(rescored)}."
        if rescored and not repair:
            raise CommandError(finding, returncode=EXIT_SCORED_DIFFERENTLY)
        summary = finding if rescored else "Every deal and total agrees."
        self.stdout.write(f"Matches replayed: {len(match_ids)}. {summary}")

    def _list(self, rescored: list[tuple[UUID, Rescored]]) -> None:
        self.stdout.write(
            "These deals would be scored differently today. They stand as they were paid. "
            "To score one again, open its page as staff, and correct the deal."
        )
        for match_id, deal in rescored:
            page = reverse("pages:match", args=[match_id])
            self.stdout.write(f"Match {match_id}, deal {deal.number}, on the page {page}")
            self.stdout.write(f"  stored: {deal.stored}\n  today:  {deal.today}")
