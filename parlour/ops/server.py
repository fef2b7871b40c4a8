"""The web server, and on one computer the background worker beside it."""

import errno
import gc
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from django.conf import settings
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.jobs.embedded import embedded_worker

from .accepting import Server

BACKLOG = 2048
SHUTDOWN_GRACE_S = 10
# Longer than a proxy keeps an idle connection (nginx: 60 s), so that it is never we who close one under it.
KEEP_ALIVE_S = 75


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=BACKLOG
        )
    except (OSError, OverflowError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            detail = _("Port %(port)d is in use: Parlour may be running already. --port picks another.")
        else:
            detail = _("Cannot listen on %(host)s, port %(port)d: %(reason)s")
        raise Refusal(detail % {"host": host, "port": port, "reason": error}) from error
    # Connections inherit this. Asyncio sets it only on sockets that it made, and without it each answer
    # waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl+C and SIGTERM are the ordinary ways to end. Uvicorn raises them again once it has shut down."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def run(listener: socket.socket) -> None:
    config = uvicorn.Config(
        "parlour.asgi:application",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=KEEP_ALIVE_S,
        timeout_graceful_shutdown=SHUTDOWN_GRACE_S,
    )
    config.load()
    gc.freeze()  # All that is loaded by now lasts, and no collection need stall a request to look through it.
    with embedded_worker():
        Server(config).run([listener])
