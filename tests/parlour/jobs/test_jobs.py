import threading
from datetime import timedelta

import pytest
from django.db import OperationalError, connection, connections
from django.utils import timezone, translation

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.jobs.embedded import embedded_worker
from parlour.jobs.models import Heartbeat, Job, Status
from parlour.jobs.runner import MAX_ATTEMPTS, run_due
from parlour.jobs.schedule import KEEP_DONE, sweep
from parlour.jobs.selectors import worker_is_stalled
from parlour.jobs.services import enqueue
from tools.services import wait_until

pytestmark = pytest.mark.django_db


@pytest.fixture
def calls():
    return []


@pytest.fixture
def note(declare, calls):
    return declare(lambda progress, **arguments: calls.append(arguments))


def let_pass(time):
    for job in Job.objects.all():
        Job.objects.filter(pk=job.pk).update(due_at=job.due_at - time, created_at=job.created_at - time)


class Killed(BaseException):
    """Ends a worker in mid-job with nothing tidied up, as kill -9 would."""


def run_until_killed():
    with pytest.raises(Killed):
        run_due()


def test_jobs_run_once_each_in_order(note, calls):
    jobs = [enqueue(note, n=1), enqueue(note, n=2)]
    run_due()
    run_due()
    assert calls == [{"n": 1}, {"n": 2}]
    assert [Job.objects.get(pk=job.pk).status for job in jobs] == [Status.DONE] * 2


def test_a_job_goes_with_the_write_that_is_rolled_back(note):
    def write():
        with write_transaction():
            enqueue(note)
            raise Refusal("No.")

    with pytest.raises(Refusal):
        write()
    assert not Job.objects.exists()


def test_an_alike_job_that_has_not_started_stands_for_a_new_one(note):
    assert enqueue(note, a=1, b=2) == enqueue(note, b=2, a=1) != enqueue(note, a=1, b=3)


def test_a_job_asked_for_while_it_runs_is_run_again_afterwards(declare, calls):
    @declare
    def rate(progress):
        calls.append("start")
        if len(calls) == 1:
            enqueue(rate)
            run_due()  # As a second worker would.
        calls.append("end")

    enqueue(rate)
    run_due()
    assert calls == ["start", "end", "start", "end"]


def test_progress_is_stored_as_it_is_made(declare, calls):
    @declare
    def read(progress):
        progress(3, 10)
        calls.append(Job.objects.values_list("status", "done", "total").get())

    enqueue(read)
    run_due()
    assert calls == [(Status.RUNNING, 3, 10)]


def test_a_refusal_fails_at_once_in_the_language_of_whoever_asked(declare):
    @declare
    def refuse(progress):
        raise Refusal(translation.gettext("Failed"))

    with translation.override("ko"):
        enqueue(refuse)
    run_due()
    assert Job.objects.values_list("status", "attempts", "error").get() == (Status.FAILED, 1, "실패")


def test_an_error_is_retried_after_a_wait_and_then_fails_without_showing_its_text(declare, calls):
    @declare
    def crash(progress):
        calls.append("try")
        raise ValueError("postgres://secret")

    job = enqueue(crash)
    for attempt in range(1, MAX_ATTEMPTS + 2):
        run_due()
        assert len(calls) == min(attempt, MAX_ATTEMPTS)
        let_pass(timedelta(hours=1))
    job.refresh_from_db()
    assert job.status == Status.FAILED
    assert "ValueError" in job.error
    assert "secret" not in job.error


def test_success_clears_the_earlier_failures_of_the_same_work(note):
    Job.objects.filter(pk=enqueue(note).pk).update(status=Status.FAILED, started_at=timezone.now())
    enqueue(note)
    run_due()
    assert Job.objects.get().status == Status.DONE


def test_a_job_that_keeps_killing_its_worker_fails_in_the_end(declare):
    @declare
    def kill(progress):
        raise Killed

    enqueue(kill)
    for _attempt in range(MAX_ATTEMPTS):
        run_until_killed()
        sweep()
        assert Job.objects.get().status == Status.RUNNING
        let_pass(timedelta(minutes=1))
        sweep()
    assert Job.objects.get().status == Status.FAILED


def test_a_worker_taken_for_dead_cannot_end_its_successors_attempt(declare):
    @declare
    def dawdle(progress):
        if Job.objects.get().attempts > 1:
            raise Killed
        let_pass(timedelta(minutes=1))
        sweep()
        run_until_killed()  # As a second worker, which leaves its attempt running.

    enqueue(dawdle)
    run_due()
    assert Job.objects.values_list("status", "attempts").get() == (Status.RUNNING, 2)


@pytest.mark.parametrize(
    ("later", "runs"),
    [(timedelta(minutes=59), 1), (timedelta(minutes=61), 2), (timedelta(days=3), 2), (timedelta(days=-3), 2)],
)
def test_a_periodic_job_runs_once_whenever_its_last_is_too_old(declare, calls, later, runs):
    declare(lambda progress: calls.append("run"), every=timedelta(hours=1))
    for time in (later, timedelta(), timedelta()):
        sweep()
        run_due()
        let_pass(time)
    assert len(calls) == runs


def test_old_jobs_are_forgotten_unless_they_failed(note):
    failed = enqueue(note, n=1)
    enqueue(note, n=2)
    run_due()
    Job.objects.filter(pk=failed.pk).update(status=Status.FAILED)
    let_pass(KEEP_DONE + timedelta(hours=1))
    sweep()
    assert Job.objects.get() == failed


def test_the_worker_is_stalled_when_no_sweep_has_run_lately(declare):
    sweep()
    assert not worker_is_stalled()
    Heartbeat.objects.update(at=timezone.now() - timedelta(minutes=2))
    assert worker_is_stalled()


@pytest.mark.django_db(transaction=True)
def test_a_waiting_job_cannot_start_before_the_write_that_relies_on_it_commits(declare, calls):
    @declare
    def look(progress):
        calls.append(Heartbeat.objects.count())

    def work():
        run_due()
        connections.close_all()

    enqueue(look)
    worker = threading.Thread(target=work)
    with write_transaction():
        Heartbeat.objects.create(at=timezone.now())
        enqueue(look)
        worker.start()
        worker.join(0.3)
    worker.join()
    assert calls == [1]


def test_losing_a_race_to_a_job_that_starts_at_once_fails_no_write(note, calls):
    def rival(execute, sql, *arguments):
        if sql.startswith("INSERT") and rivals:
            rivals.pop()
            enqueue(note)  # It goes with our savepoint, and so is as absent afterwards as one that started.
        return execute(sql, *arguments)

    rivals = ["one"]
    with connection.execute_wrapper(rival):
        enqueue(note)
    run_due()
    assert (rivals, calls) == ([], [{}])


@pytest.mark.django_db(transaction=True)
def test_the_embedded_worker_starts_a_job_without_waiting_for_a_sweep(declare, settings):
    settings.PARLOUR_SWEEP_S = 3600
    note = declare(lambda progress, n: None)
    with embedded_worker():
        for n in range(2):
            done = Job.objects.filter(pk=enqueue(note, n=n).pk, status=Status.DONE)
            wait_until(done.exists)


def test_a_job_that_meets_a_failing_database_says_so_and_is_tried_again(declare, caplog):
    @declare
    def write(progress):
        raise OperationalError("database is locked")

    enqueue(write)
    run_due()
    job = Job.objects.get()
    assert (job.status, job.error) == (
        Status.WAITING,
        "The database is not answering. Try again in a moment.",
    )
    assert "Traceback" not in caplog.text
