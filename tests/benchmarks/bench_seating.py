"""Seatings from a cold start, against the second that they are allowed."""

import time

from scoring.seating.designs import design
from scoring.seating.plans import MAX_PLAYERS, MAX_ROUNDS, mixed_rounds
from tests.benchmarks.harness import Ratio
from tests.scoring.seating.test_plans import PROMISED


def cold_ms(players, rounds):
    design.cache_clear()
    began = time.thread_time()
    mixed_rounds(range(players), rounds)
    return (time.thread_time() - began) * 1000


def measure():
    promised = [tuple(map(int, size.split("x"))) for size in PROMISED]
    hardest = [(players, MAX_ROUNDS) for players in (5, 18, 47, 72, 96, 121, 168, MAX_PLAYERS)]
    for name, sizes in [("slowest promised size", promised), ("slowest of eight at 30 rounds", hardest)]:
        slowest_ms, (players, rounds) = max((cold_ms(*size), size) for size in sizes)
        yield Ratio(
            name=name, measured=slowest_ms, baseline=1000, unit="ms", at_most=1, note=f"{players}×{rounds}"
        )
