"""Sixteen tablets that each save a whole match, as fast as the server answers."""

import asyncio
import time
from statistics import median

from tests.benchmarks.servers import DEALS_A_MATCH, Connection, pair_tablet

TABLETS = 16
ROUNDS = 7


class Room:
    def __init__(self, server):
        self.server = server
        api = server.api
        tables = [api.create("tables/", name=f"Table {n}", preset="shanghai")["id"] for n in range(TABLETS)]
        self.tokens = {table: pair_tablet(server, table) for table in tables}

    def deals_a_second(self):
        matches = [self.server.api.start_match(table=table) for table in self.tokens]
        return asyncio.run(self._rate([f"matches/{match['id']}/deals/" for match in matches]))

    def bare_writes_a_second(self):
        return asyncio.run(self._rate(["bare/"] * TABLETS))

    async def _rate(self, paths):
        async def play(tablet, path):
            for version in range(DEALS_A_MATCH):
                await tablet.save(path, version)
            tablet.close()

        tablets = [await Connection.open(self.server, token) for token in self.tokens.values()]
        start = time.perf_counter()
        await asyncio.gather(*map(play, tablets, paths))
        return TABLETS * DEALS_A_MATCH / (time.perf_counter() - start)


def median_rates(*sides):
    """The sides take turns, so that other load falls on them alike. The first round only warms up."""
    rounds = [[side() for side in sides] for _ in range(ROUNDS + 1)][1:]
    return map(median, zip(*rounds, strict=True))
