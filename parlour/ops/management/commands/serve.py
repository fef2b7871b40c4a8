import threading
import webbrowser
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection

from parlour.ops import server
from parlour.ops.banner import banner, own_address
from parlour.ops.demo import offer_demo
from parlour.ops.first_run import renew_setup_path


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
        with server.until_stopped(), server.listen(host, port) as listener:
            settings.LISTEN_HOST, port = listener.getsockname()[:2]
            call_command("prepare")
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
            server.run(listener)
