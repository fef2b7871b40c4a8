import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import DatabaseError, connection
from django.utils import translation
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.integrity import damage_is_recorded, is_damage, passes_integrity_check
from parlour.ops import recovery, server
from parlour.ops.banner import banner, own_address
from parlour.ops.demo import offer_demo
from parlour.ops.first_run import renew_setup_path
from parlour.ops.locks import no_other_server, publish_address


class Command(BaseCommand):
    help = "Serves pages, the API, live updates and background work."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default=settings.LISTEN_HOST, help="127.0.0.1 keeps it to this computer"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="fill an empty database with a made-up club")
        parser.add_argument("--open", action="store_true", dest="browse", help="open it in a browser")

    def handle(self, *args: Any, host: str, port: int, demo: bool, browse: bool, **options: Any) -> None:
        with server.until_stopped(), no_other_server(), server.listen(host, port) as listener:
            settings.LISTEN_HOST, port = listener.getsockname()[:2]
            publish_address(f"{own_address(port)}/")
            self._prepare()
            way_in = offer_demo() if demo else ""
            setup_path = renew_setup_path()
            self.stdout.write(banner(port, encoding=self.stdout.encoding or "ascii", setup_path=setup_path))
            self.stdout.write(way_in)
            connection.close()
            if browse:
                # A text browser would not return until it is closed.
                threading.Thread(
                    target=webbrowser.open, args=[own_address(port) + setup_path], daemon=True
                ).start()
            # A large file takes too long to check before the first request.
            threading.Thread(
                target=self._report_damage, args=[translation.get_language()], daemon=True
            ).start()
            server.run(listener)

    def _prepare(self) -> None:
        """A partly damaged file is served if nobody asks for the backup, since scoring may still work."""
        try:
            call_command("prepare")
        except DatabaseError as error:
            if not (is_damage(error) and self._restored_on_request()):
                raise
        else:
            if damage_is_recorded() and not passes_integrity_check():
                self._restored_on_request()

    def _restored_on_request(self) -> bool:
        """Staff who start Parlour with a double click have no command line, so they are asked here."""
        if not (sys.stdin and sys.stdin.isatty()):
            return False
        try:
            backup = recovery.newest_usable_backup()
        except Refusal:
            return False
        question = _(
            "The database file is damaged. The newest backup is %(backup)s.\n"
            "Whatever was entered after it must be entered again. The damaged file will be kept.\n"
            "To restore that backup, type 1 and press Enter. To leave things as they are, just press Enter."
        )
        self.stdout.write(question % {"backup": recovery.describe(backup)})
        if sys.stdin.readline().strip() != "1":
            return False
        self.stdout.write(recovery.replace_damaged_database(backup))
        return True

    def _report_damage(self, language: str) -> None:
        # Any other failure of the database is explained to the request that meets it.
        with translation.override(language), suppress(DatabaseError):
            if damage_is_recorded() or not passes_integrity_check(quick=True):
                self.stderr.write(recovery.damage_report())
