"""The Celery app of a hosted site. `parlour.celery` adds the tasks, and a web process only sends to them."""

from celery import Celery
from django.conf import settings

WORK_TASK = "parlour.work"
SWEEP_TASK = "parlour.sweep"

# Without its Django fix-up, which would put the working folder on the import path of a web process.
app = Celery("parlour", fixups=[])
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost/",
    broker_transport_options={
        "socket_connect_timeout": 5.0,
        "socket_timeout": 15.0,
        # No message needs redelivery, and a worker that tries to hand some back to a dead Redis exits.
        "ack_emulation": False,
    },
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
            "task": SWEEP_TASK,
            "schedule": settings.PARLOUR_SWEEP_S,
            "options": {"expires": settings.PARLOUR_SWEEP_S * 3},
        },
    },
)
