"""LISTEN and NOTIFY, between two servers on one PostgreSQL."""

import psycopg

from tests.parlour.live.streams import match_stream
from tools.services import wait_until

RELAYS = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"


def test_a_deal_reaches_another_process_even_while_its_relay_is_cut(start_server, postgresql_url):
    writer = start_server(postgresql_url=postgresql_url, PARLOUR_HEARTBEAT_S="600")
    reader = start_server(beside=writer)
    match = writer.api.start_match()
    with (
        match_stream(reader.api, match) as events,
        psycopg.connect(writer.env["DATABASE_URL"], autocommit=True) as database,
    ):
        assert events.version() == 0
        wait_until(lambda: database.execute(f"SELECT 1 {RELAYS}").fetchall())
        match = writer.api.write(match, "deals", outcome="draw")
        assert events.version() == 1

        assert database.execute(f"SELECT pg_terminate_backend(pid, 5000) {RELAYS}").fetchall() == [(True,)]
        match = writer.api.write(match, "deals", outcome="draw")
        assert events.version() == 2

        writer.api.write(match, "deals", outcome="draw")
        assert events.version() == 3
