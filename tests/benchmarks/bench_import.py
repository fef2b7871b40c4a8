"""Imports of 10,000 and 100,000 matches, and a table saving deals beside one."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta
from random import Random
from statistics import median
from subprocess import DEVNULL, PIPE, Popen

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import serving
from tools.site import PARLOUR

SMALL, LARGE = 10_000, 100_000
PLAYERS = 300
SAVES_A_MATCH = 10
PAUSE_S = 0.1


def spreadsheet(matches):
    random = Random(matches)
    lines = ["date," + ",".join(f"player {seat},score {seat}" for seat in range(1, 5))]
    for number in range(matches):
        scores = [random.randint(-3000, 3000) for _ in range(3)]
        seats = zip(random.sample(range(PLAYERS), 4), [*scores, -sum(scores)], strict=True)
        day = date(2010, 1, 1) + timedelta(days=number // 20)
        lines.append(f"{day}," + ",".join(f"Member {player},{score}" for player, score in seats))
    return "\n".join(lines).encode()


@contextmanager
def club():
    """A server on a new SQLite database, and a season's id."""
    with serving(None) as server:
        league = server.api.create("leagues/", name="Fridays")
        yield server, server.api.create("seasons/", league=league["id"], name="All time")["id"]


def save_times_ms(server, go_on):
    times = []
    while go_on(len(times)):
        if len(times) % SAVES_A_MATCH == 0:
            match = server.api.start_match(season=None)
        began = time.perf_counter()
        match = server.api.write(match, "deals", outcome="draw")
        times.append((time.perf_counter() - began) * 1000)
        time.sleep(PAUSE_S)
    return times


def saves_beside(name, server, work, *, at_most, prepare=lambda: None):
    """`work` saves deals until something long has ended, and returns how long each took."""
    idle = median(save_times_ms(server, lambda saved: saved < 10))
    prepare()
    began = time.perf_counter()
    times = work()
    return Ratio(
        name=f"slowest deal saved beside {name}, against the whole of it",
        measured=max(times),
        baseline=(time.perf_counter() - began) * 1000,
        unit="ms",
        at_most=at_most,
        note=f"{len(times)} saved, none refused; median {median(times):.0f} ms, idle {idle:.0f} ms",
    )


def by_command(matches):
    """The command's CPU seconds and peak megabytes, and how a table fared meanwhile."""
    with club() as (server, season), ThreadPoolExecutor(1) as waiter:
        path = server.folder / "results.csv"
        path.write_bytes(spreadsheet(matches))
        command = [*PARLOUR, "import_results", path, "--season", season]
        usages = []

        def work():
            with Popen(command, env=server.env, stdout=PIPE, stderr=DEVNULL) as process:
                ending = waiter.submit(os.wait4, process.pid, 0)
                times = save_times_ms(server, lambda _: not ending.done())
                assert f"added: {matches}." in process.stdout.read().decode()
            usages.append(ending.result()[2])
            return times

        saves = saves_beside("an import by command", server, work, at_most=0.05)
    (usage,) = usages
    peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, peak_mb, saves


def by_upload():
    with club() as (server, season):
        file = spreadsheet(LARGE)

        def work():
            record = server.api.post("imports/", data={"season": season}, files={"file": file}).json()
            path = f"imports/{record['id']}/"
            times = save_times_ms(server, lambda _: server.api.read(path)["is_under_way"])
            server.api.create(f"{path}store/")
            times += save_times_ms(server, lambda _: server.api.read(path)["is_under_way"])
            assert server.api.read(path)["added"] == LARGE
            return times

        return saves_beside("an import by upload", server, work, at_most=0.05)


def measure():
    start_up, small, large = map(by_command, (1, SMALL, LARGE))
    for index, (name, unit) in enumerate([("time", "CPU s"), ("memory", "MB")]):
        yield Ratio(
            name=f"import {name}, {LARGE:,} against {SMALL:,} matches",
            measured=large[index] - start_up[index],
            baseline=small[index] - start_up[index],
            unit=unit,
            at_most=12,
            note="beyond an import of one match",
        )
    yield large[-1]
    yield by_upload()
