"""What benchmarks report, and a fair way to time two things on a busy machine."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Ratio:
    """`measured / baseline`, both in `unit`. Without a bound it is only reported."""

    name: str
    measured: float
    baseline: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def value(self) -> float:
        return self.measured / self.baseline

    @property
    def is_met(self) -> bool:
        low_enough = self.at_most is None or self.value <= self.at_most
        return low_enough and (self.at_least is None or self.value >= self.at_least)

    def __str__(self) -> str:
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = " and ".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        verdict = f"target {target}: {'met' if self.is_met else 'MISSED'}" if target else "no target"
        figures = f"{self.measured:,.1f} / {self.baseline:,.1f} {self.unit} = {self.value:.2f}"
        return f"{self.name}: {figures} ({verdict}) {self.note}".rstrip()


def cpu_microseconds(
    *sides: Sequence[Callable[[], object]], rounds: int = 5, turn: int = 50
) -> list[list[float]]:
    """For each side, the least CPU time that each of its calls took in any round.

    Sides take turns of a few calls, so that a change in the machine's load falls on all of them alike.
    """
    best = [[float("inf")] * len(calls) for calls in sides]
    for _ in range(rounds):
        for first in range(0, max(map(len, sides)), turn):
            for calls, times in zip(sides, best, strict=True):
                for index, call in enumerate(calls[first : first + turn], first):
                    start = time.thread_time_ns()
                    call()
                    times[index] = min(times[index], (time.thread_time_ns() - start) / 1000)
    return best
