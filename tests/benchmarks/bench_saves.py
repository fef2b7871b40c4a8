"""Saving deals, beside a bare DRF view that inserts one row on the same server."""

from tests.benchmarks.harness import Ratio
from tests.benchmarks.room import TABLETS, Room, median_rates
from tests.benchmarks.servers import DEAL, DEALS_A_MATCH, databases, serving

MAX_QUERIES = 10

# Of each deal of a match, from a tablet, with its authentication but not BEGIN and COMMIT.
COUNT_QUERIES = """
from uuid import uuid4
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
tablet = Client(headers={{"Authorization": "Token {token}", "Host": "localhost"}})
for version in range({deals}):
    body = {deal} | {{"id": str(uuid4()), "version": version}}
    with CaptureQueriesContext(connection) as queries:
        assert tablet.post("/api/v1/matches/{match}/deals/", body, "application/json").status_code == 201
    print(sum(query["sql"].split()[0] not in ("BEGIN", "COMMIT") for query in queries))
"""


def measure():
    for database, url in databases():
        with serving(url, DJANGO_SETTINGS_MODULE="tests.benchmarks.bare.settings") as server:
            room = Room(server)
            deals, bare = median_rates(room.deals_a_second, room.bare_writes_a_second)
            table, token = next(iter(room.tokens.items()))
            match = server.api.start_match(table=table)["id"]
            script = COUNT_QUERIES.format(token=token, deal=DEAL, deals=DEALS_A_MATCH, match=match)
            *others, last = map(int, server.shell(script).split())
        name = f"{database}, {TABLETS} tablets, deals / bare writes"
        yield Ratio(name=name, measured=deals, baseline=bare, unit="a second", at_least=0.3)
        name = f"{database}, a deal's queries / budget"
        most, note = max(others), f"{max(others[1:])} once the process has read the match's rules"
        yield Ratio(name=name, measured=most, baseline=MAX_QUERIES, unit="queries", at_most=1, note=note)
        name = f"{database}, those of the deal that also ends a match and writes its result / budget"
        yield Ratio(name=name, measured=last, baseline=MAX_QUERIES, unit="queries")
