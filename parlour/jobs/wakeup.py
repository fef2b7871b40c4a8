"""Tells a worker that a job is waiting. A wake-up that is lost only leaves the job for the next sweep."""

import logging
import threading
from functools import cache

from django.conf import settings

logger = logging.getLogger(__name__)

job_waiting = threading.Event()
"""The embedded worker waits on this. On a hosted site, the thread that sends to Celery does."""


def wake_worker() -> None:
    job_waiting.set()
    if settings.REDIS_URL:
        _start_sender()


@cache
def _start_sender() -> None:
    """In a thread, so that no write waits for the broker or fails with it."""
    threading.Thread(target=_send_wakeups, name="jobs-wakeup", daemon=True).start()


def _send_wakeups() -> None:
    # Importing Celery takes a noticeable part of a second, which no start or request should pay.
    from .broker import WORK_TASK, app

    while job_waiting.wait():
        job_waiting.clear()
        try:
            app.send_task(WORK_TASK)
        except Exception as error:  # noqa: BLE001 - whatever the broker raises, this thread must go on.
            logger.warning("No worker could be woken, so jobs wait for the next sweep: %s", error)
