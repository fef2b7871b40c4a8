"""Two web processes, PostgreSQL, Redis, a worker and beat, as `make cluster` starts them."""

import json
import time

import httpx
import psycopg
import pytest

from scoring.leagues.models import RatingRun
from tests.parlour.ops.play import DEAL, playing
from tests.support.programs import installed
from tests.support.servers import OWNER, Server, create_owner
from tools.cluster import cluster
from tools.services import free_port, wait_until

pytestmark = pytest.mark.process


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    # So long a heartbeat that only NOTIFY can carry news between the web processes in time.
    variables = {"PARLOUR_SWEEP_S": "0.5", "PARLOUR_HEARTBEAT_S": "600"}
    with (
        installed(),
        cluster(tmp_path_factory.mktemp("cluster"), [free_port(), free_port()], **variables) as whole,
    ):
        create_owner(whole.env)
        yield whole


@pytest.fixture(scope="module")
def webs(running):
    return [Server(env=running.env, folder=web.log_file.parent, port=web.port) for web in running.webs]


def worker_health(web):
    response = httpx.get(f"{web.url}/healthz?worker", trust_env=False)
    return response.status_code, response.json()


WELL = (200, {"database": "ok", "worker": "ok", "disk": "unknown"})
STALLED = (503, {"database": "ok", "worker": "stalled", "disk": "unknown"})


def test_processes_that_start_together_migrate_once(running):
    assert sorted(web.log.count("Brought the database up to date") for web in running.webs) == [0, 1]


def test_a_deal_written_through_one_reaches_a_screen_on_the_other(webs):
    match = webs[0].api.start_match()
    with webs[1].api.stream("GET", f"matches/{match['id']}/events/") as stream:
        versions = (
            json.loads(line[5:])["version"] for line in stream.iter_lines() if line.startswith("data:")
        )
        assert next(versions) == 0
        webs[0].api.write(match, "deals", outcome="draw")
        assert next(versions) == 1


def test_a_lockout_holds_across_processes(webs):
    def attempt(number):
        return webs[number % 2].client().post("auth/login/", json={"username": "ara", "password": "wrong"})

    assert [attempt(number).json()["code"] for number in range(7)] == ["wrong_password"] * 5 + [
        "locked_out"
    ] * 2


def test_a_rate_limit_holds_across_processes(webs):
    # From an address of its own, so that the other tests can still sign in.
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2"), trust_env=False) as client:
        wait_until(lambda: time.time() % 60 < 45)  # The count starts again each minute.
        urls = [f"{webs[number % 2].url}/api/v1/auth/pair/" for number in range(62)]
        statuses = [client.post(url, json={"code": "wrong"}).status_code for url in urls]
    assert statuses == [400] * 60 + [429] * 2


def test_without_redis_scoring_goes_on_and_jobs_catch_up(running, webs):
    web = webs[0]
    status = "from parlour.jobs.models import Job; print(Job.objects.get(pk='{}').status)"
    wait_until(lambda: worker_health(web) == WELL)
    with playing(web, tables=1, pause_s=0.2) as play:
        running.redis.kill()
        play.wait_for_deals()
        wait_until(lambda: worker_health(web) == STALLED)
        assert web.is_ready()
        assert web.client().post("auth/login/", json=OWNER).status_code == 200
        job = web.shell(
            "from parlour.jobs.services import *; from parlour.ops.tasks import *; print(enqueue(back_up).pk)"
        )
        assert web.shell(status.format(job)) == "waiting"
        assert play.refusals == []
    running.redis.start()
    wait_until(lambda: web.shell(status.format(job)) == "done")
    wait_until(lambda: worker_health(web) == WELL)


def test_a_worker_killed_in_mid_job_costs_no_deal_and_no_job(running, webs):
    url = running.postgresql.url()
    with playing(webs[0], tables=1, pause_s=0.5), psycopg.connect(url, autocommit=True) as database:

        def ratings_job():
            return database.execute(
                "SELECT status, attempts FROM jobs_job WHERE kind = 'leagues.rate'"
            ).fetchone()

        with psycopg.connect(url) as obstacle:  # Holds the job up until its worker is dead.
            obstacle.execute(f"LOCK {RatingRun._meta.db_table}")
            api = webs[1].api
            api.write(api.write(api.start_match(), "deals", **DEAL), "finish")
            wait_until(lambda: ratings_job() == ("running", 1))
            running.worker.kill()
        running.worker.start()
        wait_until(lambda: ratings_job() == ("done", 2))


def test_no_log_holds_a_secret(running, webs):
    for secret in (running.env["PARLOUR_SECRET_KEY"], OWNER["password"], webs[0].api.token):
        assert not any(secret in process.log for process in [*running.webs, running.worker, running.beat])
