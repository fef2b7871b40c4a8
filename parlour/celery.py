"""The tasks of a hosted site's Celery workers.

Celery only wakes them. What there is to do is in the job rows, so a lost message loses nothing.
"""

import os

import django
from django.apps import apps
from django.db import connections

if not apps.ready:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "parlour.settings")
    django.setup()

from parlour.jobs import runner, schedule
from parlour.jobs.broker import SWEEP_TASK, WORK_TASK
from parlour.jobs.broker import app as app


@app.task(name=WORK_TASK)
def work() -> None:
    try:
        runner.run_due()
    finally:
        connections.close_all()


@app.task(name=SWEEP_TASK)
def sweep() -> None:
    try:
        schedule.sweep()
        runner.run_due()
    finally:
        connections.close_all()
