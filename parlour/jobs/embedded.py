"""Celery's worker and beat as threads of the web server, for a parlour with one computer."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.utils import translation

from .bell import bell


@contextmanager
def embedded_worker() -> Iterator[None]:
    """Run background work for as long as the process lives, unless Redis says that it runs elsewhere.

    Shutdown does not wait for a job in progress: the first sweep after its lease lapses takes it up again.
    """
    if settings.REDIS_URL:
        yield
        return
    bell.heard_here = True
    threading.Thread(target=_work, args=[translation.get_language()], name="jobs-worker", daemon=True).start()
    try:
        yield
    finally:
        bell.heard_here = False


def _work(language: str) -> None:
    from celery.beat import Scheduler, Service

    from parlour.celery import app, sweep

    # Nobody asks for a periodic job, so its failure is worded in the language of this computer.
    translation.activate(language)
    beat = Service(app, scheduler_cls=Scheduler)
    threading.Thread(target=beat.start, name="jobs-beat", daemon=True).start()
    # Beat's first sweep is a whole interval away, and the night's work may be waiting.
    sweep.delay()
    app.WorkController(
        pool="solo", concurrency=1, without_heartbeat=True, without_mingle=True, without_gossip=True
    ).start()
