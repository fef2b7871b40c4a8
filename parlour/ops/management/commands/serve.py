from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection

from parlour.ops import server
from parlour.ops.banner import banner


class Command(BaseCommand):
    help = "Serves pages, the API, live updates and background work."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default=settings.LISTEN_HOST, help="127.0.0.1 keeps it to this computer"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="fill an empty database with a made-up club")

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        with server.until_stopped(), server.listen(host, port) as listener:
            settings.LISTEN_HOST, port = listener.getsockname()[:2]
            call_command("prepare")
            self.stdout.write(banner(port, encoding=self.stdout.encoding or "ascii"))
            connection.close()
            server.run(listener)
