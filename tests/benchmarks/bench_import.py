"""Imports of 10,000 and 100,000 matches, and a table saving deals beside one."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.harness import Ratio
from tests.support.servers import Server, create_owner
from tools.site import PARLOUR, environment

SMALL, LARGE = 10_000, 100_000
PLAYERS = 300
SAVES_A_MATCH = 10
PAUSE_S = 0.1


def sheet(matches):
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
    with TemporaryDirectory() as folder:
        env = environment(PARLOUR_DATA=folder, PARLOUR_THROTTLE="off")
        create_owner(env)
        server = Server(env=env, folder=Path(folder)).start()
        try:
            league = server.api.create("leagues/", name="Fridays")
            yield server, server.api.create("seasons/", league=league["id"], name="All time")["id"]
        finally:
            server.kill()


def start_command(server, season, matches):
    path = server.folder / "results.csv"
    path.write_bytes(sheet(matches))
    command = [*PARLOUR, "import_results", path, "--season", season]
    return subprocess.Popen(command, env=server.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def cost(matches):
    """The command's CPU seconds and peak megabytes."""
    with club() as (server, season), start_command(server, season, matches) as process:
        usage = os.wait4(process.pid, 0)[2]
        assert f"added: {matches}." in process.stdout.read().decode()
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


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


def beside_the_command(server, season):
    with start_command(server, season, LARGE) as process:
        times = save_times_ms(server, lambda _: process.poll() is None)
    assert process.returncode == 0
    return times


def beside_an_upload(server, season):
    record = server.api.post("imports/", data={"season": season}, files={"file": sheet(LARGE)}).json()
    path = f"imports/{record['id']}/"
    times = save_times_ms(server, lambda _: server.api.read(path)["is_under_way"])
    server.api.create(f"{path}store/")
    times += save_times_ms(server, lambda _: server.api.read(path)["is_under_way"])
    assert server.api.read(path)["added"] == LARGE
    return times


def measure():
    start_up, small, large = map(cost, (1, SMALL, LARGE))
    for index, (name, unit) in enumerate([("time", "CPU s"), ("memory", "MB")]):
        yield Ratio(
            name=f"import {name}, {LARGE:,} against {SMALL:,} matches",
            measured=large[index] - start_up[index],
            baseline=small[index] - start_up[index],
            unit=unit,
            at_most=12,
            note="beyond an import of one match",
        )
    for name, beside in [("the command", beside_the_command), ("an upload", beside_an_upload)]:
        with club() as (server, season):
            idle = median(save_times_ms(server, lambda saved: saved < 30))
            began = time.perf_counter()
            times = beside(server, season)
            yield Ratio(
                name=f"slowest deal saved beside {name}, against the whole import",
                measured=max(times),
                baseline=(time.perf_counter() - began) * 1000,
                unit="ms",
                at_most=0.05,
                note=f"{len(times)} saved, none refused; median {median(times):.0f} ms, idle {idle:.0f} ms",
            )
