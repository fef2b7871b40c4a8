"""The worker of a parlour with one computer: a thread of the web server."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connections
from django.utils import translation

from parlour.api.problems import as_refusal

from .runner import run_due
from .schedule import sweep
from .wakeup import job_waiting

logger = logging.getLogger(__name__)


@contextmanager
def embedded_worker() -> Iterator[None]:
    """Run background work during the block, unless Redis says that it runs elsewhere.

    Shutdown does not wait for a job in progress: the first sweep after its lease lapses takes it up again.
    """
    stopped = threading.Event()
    if not settings.REDIS_URL:
        arguments = [stopped, translation.get_language()]
        threading.Thread(target=_work, args=arguments, name="jobs-worker", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
        job_waiting.set()


def _work(stopped: threading.Event, language: str) -> None:
    # Nobody asks for a periodic job, so its failure is worded in the language of this computer.
    translation.activate(language)
    next_sweep = time.monotonic()
    while not stopped.is_set():
        if time.monotonic() >= next_sweep:
            next_sweep = time.monotonic() + settings.PARLOUR_SWEEP_S
            _attempt(sweep)
        _attempt(run_due)
        job_waiting.wait(next_sweep - time.monotonic())
        job_waiting.clear()


def _attempt(step: Callable[[], None]) -> None:
    """The worker must outlast a database that is away or a disk that is full."""
    try:
        step()
    except Exception as error:
        if not as_refusal(error):  # That logs a failure which it knows, in one line.
            logger.exception("Background work failed, and will be tried again.")
    finally:
        connections.close_all()
