"""Saving and polling with a million deals stored, beside ten thousand. It needs 5 GB of disk."""

from tests.benchmarks.harness import Ratio
from tests.benchmarks.room import Room, median_rates
from tests.benchmarks.servers import DEAL, DEALS_A_MATCH, databases, median_ms, serving

FEW, MANY = 10_000, 1_000_000


def measure():
    for database, url in databases():
        with serving(url) as small, serving(url) as large:
            few, many = median_rates(
                room_with(small, FEW).deals_a_second, room_with(large, MANY).deals_a_second
            )
            quiet_few, quiet_many = median_ms(quiet_poll(small), quiet_poll(large))
        name = f"{database}, a poll that finds nothing, with {MANY:,} stored / with {FEW:,}"
        yield Ratio(name=name, measured=quiet_many, baseline=quiet_few, unit="ms", at_most=1.2)
        yield Ratio(
            name=f"{database}, time a deal with {MANY:,} stored / with {FEW:,}",
            measured=1000 / many,
            baseline=1000 / few,
            unit="ms",
            at_most=1.2,
        )


def quiet_poll(server):
    cursor = server.api.read("changes/")["cursor"]

    def poll():
        assert server.api.read("changes/", since=cursor)["results"] == []

    return poll


def room_with(server, deals):
    match = server.api.start_match()
    for _ in range(DEALS_A_MATCH):
        match = server.api.write(match, "deals", **DEAL)
    server.stop()
    server.shell(f"from tests.benchmarks.history import copy_the_match; copy_the_match(deals={deals})")
    return Room(server.start())
