"""A conditional read of an unchanged match, beside a full read of it."""

from contextlib import closing
from http.client import HTTPConnection

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import DEAL, DEALS_A_MATCH, databases, median_ms, serving
from tools.services import LOOPBACK


def measure():
    for database, url in databases():
        with serving(url) as server:
            match = server.api.start_match()
            for _ in range(DEALS_A_MATCH):
                match = server.api.write(match, "deals", **DEAL)
            unchanged, full = read_times(server, f"/api/v1/matches/{match['id']}/")
        name = f"{database}, a 304 / the whole match of {DEALS_A_MATCH} deals"
        yield Ratio(name=name, measured=unchanged, baseline=full, unit="ms", at_most=1 / 3)


def read_times(server, path):
    headers = {"Authorization": f"Token {server.api.token}", "Accept-Encoding": "gzip"}

    def read(status, **more):
        connection.request("GET", path, headers=headers | more)
        with connection.getresponse() as response:
            assert (response.status, response.read() != b"") == (status, status == 200)
            return response.headers["ETag"]

    with closing(HTTPConnection(LOOPBACK, server.port)) as connection:
        again = {"If-None-Match": read(200)}
        return median_ms(lambda: read(304, **again), lambda: read(200))
