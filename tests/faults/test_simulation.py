"""For a longer run: SIMULATION_SEEDS=1-200 SIMULATION_STEPS=1000 pytest tests/faults/test_simulation.py"""

import os
from dataclasses import replace
from uuid import uuid4

import pytest

from scoring.matches.models import Match
from tests.faults.devices import WEIGHTS, Request
from tests.faults.simulation import Simulation

pytestmark = pytest.mark.django_db

FIRST, _, LAST = os.environ.get("SIMULATION_SEEDS", "1").partition("-")
STEPS = int(os.environ.get("SIMULATION_STEPS", "500"))
MISHAPS = {200, 400, "stale_version", "id_reused", "table_busy", "match_finished", "permission_denied"}
OTHER_TABLES = {*(f"{count} players" for count in range(2, 7)), "net", "totals"}


@pytest.fixture(autouse=True)
def unthrottled(settings):
    settings.THROTTLE = False


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_every_acknowledged_write_is_there_once_and_every_screen_agrees(seed):
    seen = Simulation(seed).run(STEPS)
    if seed == 1:  # The one that CI runs must meet every kind of write and of mishap.
        assert {"start", *WEIGHTS, *MISHAPS, *OTHER_TABLES} - seen.keys() == set()


def store_a_retry_again(send):
    def faulty(request):
        response = send(request)
        if response.status_code == 200 and request.kind != "start":
            return send(replace(request, id=str(uuid4()), version=response.json()["version"]))
        return response

    return faulty


def ignore_the_version(send):
    def faulty(request):
        response = send(request)
        present = response.json().get("match")
        return send(replace(request, version=present["version"])) if present else response

    return faulty


def swap_only_from_now(send):
    return lambda request: send(
        replace(request, body=request.body | {"since": None}) if request.kind == "swap" else request
    )


def answer_without_storing_the_totals(send):
    def faulty(request):
        response = send(request)
        for match in Match.objects.filter(pk=request.match):
            match.totals = [2000] * len(match.totals)
            match.save()
        return response

    return faulty


@pytest.mark.parametrize(
    "fault", [store_a_retry_again, ignore_the_version, swap_only_from_now, answer_without_storing_the_totals]
)
def test_a_server_with_a_fault_is_caught_and_the_seed_printed(fault):
    with pytest.raises(AssertionError, match="SIMULATION_SEEDS=1 "):
        Simulation(1, send=fault(Request.send)).run(500)
