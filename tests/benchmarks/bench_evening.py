"""A full house on one computer: every table plays, and each of its screens reads every deal."""

import asyncio
import time
from contextlib import closing
from random import Random
from statistics import median

from parlour.live.feed import event
from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import Connection, cpu_seconds, resident_kb, serving

TABLES = 150
SCREENS_A_TABLE = 5
FLOOR_REST_S = 1
PACES_S = (60, 15)
"""How long a deal takes. At a real table it is several minutes."""


def measure():
    with serving(None) as server:
        paths = [f"matches/{server.api.start_match()['id']}/" for _ in range(TABLES)]
        yield from asyncio.run(evening(server, paths))


async def evening(server, paths):
    tables = [await Table.open(server, path) for path in paths]
    floor = asyncio.create_task(watch_the_floor(server))
    ratios, random = [], Random(0)
    for version, pace_s in enumerate(PACES_S):
        began_s, cpu_before_s = time.perf_counter(), cpu_seconds(server)
        deals = (table.play(version, after_s=random.uniform(0, pace_s)) for table in tables)
        waits_ms = await asyncio.gather(*deals)
        ratios.append(
            Ratio(
                name=f"{TABLES} tables, a deal each in {pace_s} s, the server's CPU time / the clock's",
                measured=cpu_seconds(server) - cpu_before_s,
                baseline=time.perf_counter() - began_s,
                unit="s",
                note=f"on every screen in {median(waits_ms):.0f} ms, at worst {max(waits_ms):.0f} ms; "
                f"{resident_kb(server) / 1000:.0f} MB",
            )
        )
    assert not floor.done(), floor.exception()
    floor.cancel()
    return ratios


class Table:
    def __init__(self, server, path, streams):
        self.server, self.path, self.streams = server, path, streams

    @classmethod
    async def open(cls, server, path):
        return cls(server, path, [await follow(server, path) for _ in range(SCREENS_A_TABLE)])

    async def play(self, version, *, after_s):
        """Milliseconds from the sending of a deal until the last screen has read it."""
        await asyncio.sleep(after_s)
        began_s = time.perf_counter()
        await asyncio.gather(self._save(version), *(self._show(each, version + 1) for each in self.streams))
        return (time.perf_counter() - began_s) * 1000

    async def _save(self, version):
        with closing(await connect(self.server)) as tablet:
            await tablet.save(f"{self.path}deals/", version)

    async def _show(self, stream, version):
        await stream.reader.readuntil(event(version))
        await read(self.server, self.path)


async def watch_the_floor(server):
    """In so full a room there is always news, so the page reads again as soon as it has rested."""
    while True:
        await read(server, "floor/")
        await asyncio.sleep(FLOOR_REST_S)


async def connect(server):
    return await Connection.open(server, server.api.token)


async def follow(server, path):
    stream = await connect(server)
    await stream.ask("GET", f"{path}events/", status=200)
    return stream


async def read(server, path):
    with closing(await connect(server)) as screen:
        await screen.read(path)
