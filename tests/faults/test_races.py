"""Requests that reach the real server at the same instant, and a server that dies between two."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import uuid4

import pytest

from tests.conftest import WORKED_DEAL, totals

AT_ONCE = 6


@pytest.fixture(scope="module")
def server(start_module_server):
    return start_module_server()


def race(server, requests):
    """The status and problem code of each (path, body), sorted."""
    line = Barrier(len(requests))

    def send(request):
        client = server.client(token)
        line.wait()
        response = client.post(request[0], json=request[1])
        return response.status_code, response.json().get("code")

    token = server.api.token
    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, requests))


def write(match, route, write_id=None, **body):
    return f"matches/{match['id']}/{route}/", {
        "id": str(write_id or uuid4()),
        "version": match["version"],
        **body,
    }


def one_stored(*others):
    return sorted([(201, None), *[others] * (AT_ONCE - 1)])


def test_of_tablets_that_save_at_once_one_is_stored(server):
    match = server.api.start_match()
    answers = race(server, [write(match, "deals", **WORKED_DEAL) for _ in range(AT_ONCE)])
    assert answers == one_stored(409, "stale_version")
    assert totals(server.api.read(f"matches/{match['id']}/")) == [2000, 2640, 2016, 1344]


def test_copies_of_one_deal_that_arrive_together_are_stored_once(server):
    assert race(server, [write(server.api.start_match(), "deals", **WORKED_DEAL)] * AT_ONCE) == one_stored(
        200, None
    )


def test_one_id_sent_to_several_matches_at_once_is_stored_once(server):
    write_id = uuid4()
    requests = [write(server.api.start_match(), "deals", write_id, **WORKED_DEAL) for _ in range(AT_ONCE)]
    assert race(server, requests) == one_stored(409, "id_reused")


def test_of_all_who_reach_for_a_free_table_one_gets_it(server):
    finished = server.api.write(server.api.start_match(), "finish")
    table = finished["table"]["id"]
    start = ("matches/", {"table": table, "players": [player["id"] for player in finished["players"]]})
    moves = [write(server.api.start_match(), "move", table=table) for _ in range(AT_ONCE - 3)]
    assert race(server, [start, start, write(finished, "resume"), *moves]) == one_stored(409, "table_busy")


def test_a_deal_and_its_id_outlive_a_killed_server(server):
    match = server.api.start_match()
    path, body = write(match, "deals", **WORKED_DEAL)
    server.api.create(path, **body)
    server.kill()
    server.start()
    again = server.api.post(path, json=body)
    assert (again.status_code, totals(again.json())) == (200, [2000, 2640, 2016, 1344])
