"""Celery only wakes workers. What there is to do is in the job rows, so a lost message loses nothing."""

import os

import django
from celery import Celery
from django.apps import apps
from django.conf import settings
from django.db import connections

if not apps.ready:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "parlour.settings")
    django.setup()

from parlour.jobs import runner, schedule

REDIS_OPTIONS = {
    "socket_connect_timeout": 5.0,
    "socket_timeout": 15.0,
    # No message needs redelivery, and a worker that tries to hand some back to a dead Redis exits.
    "ack_emulation": False,
}
MEMORY_OPTIONS = {"polling_interval": 0.2}

# Without its Django fix-up, which would put the working folder on the import path of the embedded server.
app = Celery("parlour", fixups=[])
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost/",
    broker_transport_options=REDIS_OPTIONS if settings.REDIS_URL else MEMORY_OPTIONS,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_default_queue="parlour",
    task_ignore_result=True,
    task_publish_retry=False,
    # Threads run on every system, and with two a long import does not hold up the ratings.
    worker_pool="threads",
    worker_concurrency=2,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    # The stock scheduler keeps a file in the working folder; the job rows already say what has run.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {
            "task": "parlour.sweep",
            "schedule": settings.PARLOUR_SWEEP_S,
            "options": {"expires": settings.PARLOUR_SWEEP_S * 3},
        },
    },
)


@app.task(name="parlour.work")
def work() -> None:
    try:
        runner.run_due()
    finally:
        connections.close_all()


@app.task(name="parlour.sweep")
def sweep() -> None:
    try:
        schedule.sweep()
        runner.run_due()
    finally:
        connections.close_all()
