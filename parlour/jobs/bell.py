"""Wakes a worker from a thread of its own, so that no write waits for the broker or fails with it."""

import logging
import threading

from django.conf import settings

logger = logging.getLogger(__name__)


class Bell:
    def __init__(self) -> None:
        # Set while a worker in this process reads the memory broker.
        self.heard_here = False
        self._rung = threading.Event()
        self._starting = threading.Lock()
        self._thread: threading.Thread | None = None

    def ring(self) -> None:
        if not (settings.REDIS_URL or self.heard_here):
            return
        self._rung.set()
        with self._starting:
            if not self._thread:
                self._thread = threading.Thread(target=self._pass_on, name="jobs-bell", daemon=True)
                self._thread.start()

    def _pass_on(self) -> None:
        # Importing Celery takes a noticeable part of a second, which no start or request should pay.
        from parlour.celery import work

        while self._rung.wait():
            self._rung.clear()
            try:
                work.delay()
            except Exception as error:  # noqa: BLE001 - whatever the broker raises, this thread must go on.
                logger.warning("No worker could be woken, so jobs wait for the next sweep: %s", error)


bell = Bell()
