"""How soon a deal reaches its screens while 500 streams are open, and what each stream costs."""

import asyncio
import time
from statistics import quantiles

from parlour.live.feed import event
from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import DEALS_A_MATCH, Connection, databases, resident_kb, serving

STREAMS = 500
SCREENS_A_MATCH = 5
WRITES = 1000
BUDGET_KB = 50


def measure():
    for database, url in databases():
        with serving(url) as server:
            matches = [server.api.start_match()["id"] for _ in range(STREAMS // SCREENS_A_MATCH)]
            request_ms, arrival_ms, stream_kb = asyncio.run(watch(server, matches))
        yield Ratio(
            name=f"{database}, p99 of {WRITES:,} deals, until the last screen knows / until the answer",
            measured=quantiles(arrival_ms, n=100)[-1],
            baseline=quantiles(request_ms, n=100)[-1],
            unit="ms",
            at_most=2,
        )
        yield Ratio(
            name=f"{database}, memory a stream / budget",
            measured=stream_kb,
            baseline=BUDGET_KB,
            unit="KB",
            at_most=1,
        )


async def watch(server, matches):
    async def open_stream(match):
        screen = await Connection.open(server, server.api.token)
        await screen.ask("GET", f"matches/{match}/events/", status=200)
        await screen.reader.readuntil(event(0))
        return screen

    async def arrival(screen, version):
        await screen.reader.readuntil(event(version))
        return time.perf_counter()

    # Whatever the first stream loads or starts is not the price of each.
    (await open_stream(matches[0])).close()
    before_kb = resident_kb(server)
    screens = {match: [await open_stream(match) for _ in range(SCREENS_A_MATCH)] for match in matches}
    stream_kb = (resident_kb(server) - before_kb) / STREAMS

    tablet, request_ms, arrival_ms = await Connection.open(server, server.api.token), [], []
    assert len(matches) * DEALS_A_MATCH > WRITES
    for number in range(WRITES):
        version, index = divmod(number, len(matches))
        arrivals = asyncio.gather(*(arrival(screen, version + 1) for screen in screens[matches[index]]))
        start = time.perf_counter()
        await tablet.save(f"matches/{matches[index]}/deals/", version)
        request_ms.append((time.perf_counter() - start) * 1000)
        arrival_ms.append((max(await arrivals) - start) * 1000)
    return request_ms, arrival_ms, stream_kb
