"""Real workers: the server's own thread, and Celery's processes with Redis and PostgreSQL."""

import signal
import time
from contextlib import ExitStack

import pytest

from tools.services import wait_until
from tools.site import celery

SITE = {"DJANGO_SETTINGS_MODULE": "tests.parlour.jobs.errands.settings", "PARLOUR_SWEEP_S": "0.5"}


def enqueue_errand(server, folder):
    server.shell(f"""
from parlour.jobs.services import enqueue
from tests.parlour.jobs.errands.tasks import errand
enqueue(errand, folder={str(folder)!r})
""")


def count(folder, word):
    return len(list(folder.glob(f"{word}-*")))


@pytest.fixture
def launch():
    with ExitStack() as stack:

        def launch_(role, server):
            process = celery(role, env=server.env, folder=server.folder).start()
            stack.callback(lambda: print(process.log))
            stack.callback(process.kill)
            return process

        yield launch_


def test_the_embedded_worker_takes_up_the_job_that_a_kill_cut_off(start_server, tmp_path):
    server = start_server(**SITE)
    (tmp_path / "hold").touch()
    enqueue_errand(server, tmp_path)
    wait_until(lambda: count(tmp_path, "started"))

    server.kill()
    (tmp_path / "hold").unlink()
    server.start()

    wait_until(lambda: count(tmp_path, "ended"))
    assert (count(tmp_path, "started"), count(tmp_path, "ended")) == (2, 1)


def test_the_server_stops_without_waiting_for_a_job(start_server, tmp_path):
    server = start_server(**SITE)
    (tmp_path / "hold").touch()
    enqueue_errand(server, tmp_path)
    wait_until(lambda: count(tmp_path, "started"))

    server.stop()

    assert count(tmp_path, "ended") == 0


def test_a_job_stays_with_a_living_worker_and_passes_from_a_killed_one(
    start_server, launch, postgresql_url, redis, tmp_path
):
    server = start_server(postgresql_url=postgresql_url, REDIS_URL=redis.url, **SITE)
    first = launch("worker", server)
    launch("beat", server)
    (tmp_path / "hold").touch()
    enqueue_errand(server, tmp_path)
    wait_until(lambda: count(tmp_path, "started"))

    attempts = "from parlour.jobs.models import Job; print(Job.objects.get(kind='tests.errand').attempts)"
    time.sleep(2)  # Longer than a lease, with the worker's other thread sweeping.
    assert server.shell(attempts) == "1"

    first.kill()
    (tmp_path / "hold").unlink()
    launch("worker", server)
    wait_until(lambda: count(tmp_path, "ended"))
    assert server.shell(attempts) == "2"


def test_a_job_enqueued_while_redis_is_down_runs_when_it_is_back(
    start_server, launch, postgresql_url, redis, tmp_path
):
    server = start_server(postgresql_url=postgresql_url, REDIS_URL=redis.url, **SITE)
    worker = launch("worker", server)
    launch("beat", server)
    wait_until(lambda: "succeeded" in worker.log, what="the first sweep")

    redis.kill()
    enqueue_errand(server, tmp_path)
    assert count(tmp_path, "started") == 0
    redis.start()

    wait_until(lambda: count(tmp_path, "ended"))


def test_a_write_wakes_a_worker_and_does_not_wait_for_a_broker_that_hangs(
    start_server, launch, postgresql_url, redis, tmp_path
):
    server = start_server(postgresql_url=postgresql_url, REDIS_URL=redis.url, **SITE)
    launch("worker", server)  # With no beat, so that only a wake-up can start the job.
    redis.process.send_signal(signal.SIGSTOP)
    server.shell(f"""
import os, signal
from pathlib import Path
from parlour.jobs.services import enqueue
from tests.parlour.jobs.errands.tasks import errand
from tools.services import wait_until
enqueue(errand, folder={str(tmp_path)!r})
os.kill({redis.process.pid}, signal.SIGCONT)
wait_until(lambda: list(Path({str(tmp_path)!r}).glob("ended-*")))
""")
    assert count(tmp_path, "ended") == 1


def test_a_worker_with_messages_in_hand_outlives_redis(start_server, launch, postgresql_url, redis, tmp_path):
    server = start_server(postgresql_url=postgresql_url, REDIS_URL=redis.url, **SITE)
    worker = launch("worker", server)
    launch("beat", server)
    errands = [tmp_path / "first", tmp_path / "second"]  # One for each of the worker's threads.
    for folder in errands:
        folder.mkdir()
        (folder / "hold").touch()
        enqueue_errand(server, folder)
    wait_until(lambda: all(count(folder, "started") for folder in errands))
    wait_until(lambda: worker.log.count("received") - worker.log.count("succeeded") > len(errands))

    redis.kill()
    wait_until(lambda: "Connection to broker lost" in worker.log)
    for folder in errands:
        (folder / "hold").unlink()
    redis.start()
    enqueue_errand(server, tmp_path)

    wait_until(lambda: count(tmp_path, "ended") or "Unrecoverable" in worker.log)
    assert count(tmp_path, "ended") == 1
