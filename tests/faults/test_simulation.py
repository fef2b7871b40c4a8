"""For a longer run: SIMULATION_SEEDS=1-200 SIMULATION_STEPS=1000 pytest tests/faults/test_simulation.py"""

import os
from dataclasses import replace
from uuid import uuid4

import pytest

from scoring.ledger import fold, seating
from scoring.ledger.entry import Kind
from scoring.matches import plain_sql, writing
from tests.faults.devices import WEIGHTS
from tests.faults.simulation import Simulation

pytestmark = pytest.mark.django_db

FIRST, _, LAST = os.environ.get("SIMULATION_SEEDS", "1").partition("-")
STEPS = int(os.environ.get("SIMULATION_STEPS", "500"))
MISHAPS = {200, 400, "stale_version", "id_reused", "table_busy", "match_finished", "permission_denied"}


@pytest.fixture(autouse=True)
def unthrottled(settings):
    settings.THROTTLE = False


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_every_acknowledged_write_is_there_once_and_every_screen_agrees(seed):
    seen = Simulation(seed).run(STEPS)
    if seed == 1:  # The one that CI runs must meet every kind of write and of mishap.
        assert {"start", *WEIGHTS, *MISHAPS} - seen.keys() == set()


def store_a_retry_again(monkeypatch):
    append = writing._append

    def careless(match, write, by):
        is_retry = match.entries.filter(pk=write.id).exists()
        return append(match, replace(write, id=uuid4(), version=match.version) if is_retry else write, by)

    monkeypatch.setattr(writing, "_append", careless)


def ignore_the_version(monkeypatch):
    append = writing._append
    monkeypatch.setattr(
        writing, "_append", lambda match, write, by: append(match, replace(write, version=match.version), by)
    )


def swap_only_from_now(monkeypatch):
    monkeypatch.setitem(
        fold._EFFECTS, Kind.SWAP, lambda state, entry: seating.swap(state, replace(entry, target=None))
    )


def answer_without_storing_the_totals(monkeypatch):
    update = plain_sql.update
    monkeypatch.setattr(
        plain_sql, "update", lambda row, attributes: update(row, set(attributes) - {"totals"})
    )


@pytest.mark.parametrize(
    "plant", [store_a_retry_again, ignore_the_version, swap_only_from_now, answer_without_storing_the_totals]
)
def test_a_planted_fault_is_caught_and_the_seed_printed(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="SIMULATION_SEEDS=1 "):
        Simulation(1).run(500)
