"""Event streams of the real server."""

from uuid import uuid4

import pytest

from tests.parlour.live.streams import match_stream
from tools.services import wait_until

# So long that only a published change can explain an event.
NO_HEARTBEAT = {"PARLOUR_HEARTBEAT_S": "600"}


@pytest.fixture(scope="module")
def quiet(start_module_server):
    return start_module_server(PARLOUR_MAX_STREAMS="3", **NO_HEARTBEAT)


@pytest.fixture(scope="module")
def beating(start_module_server):
    return start_module_server(PARLOUR_HEARTBEAT_S="0.2")


def draw(api, match):
    return api.write(match, "deals", outcome="draw")


def test_a_stream_gives_the_present_version_and_then_its_own_matchs_changes(quiet):
    match, other = draw(quiet.api, quiet.api.start_match()), quiet.api.start_match()
    with match_stream(quiet.api, match, headers={"Accept": "text/event-stream"}) as events:
        assert events.response.headers["Content-Type"] == "text/event-stream"
        assert events.version() == 1
        for _deal in range(3):
            other = draw(quiet.api, other)
        draw(quiet.api, match)
        assert events.version() == 2


def test_refusals_are_the_apis_own(quiet):
    path = f"matches/{quiet.api.start_match()['id']}/events/"
    assert quiet.client().get(path).json()["code"] == "not_authenticated"
    assert quiet.client("wrong").get(path).json()["code"] == "bad_token"
    assert quiet.api.get(path, headers={"Host": "elsewhere.example"}).status_code == 400
    assert quiet.api.get("matches/00000000-0000-4000-8000-000000000000/events/").status_code == 404


def test_past_the_limit_a_stream_is_refused_until_another_ends(quiet):
    match = quiet.api.start_match()
    path = f"matches/{match['id']}/events/"

    def opens():
        with quiet.api.stream("GET", path) as response:
            return response.status_code == 200

    with match_stream(quiet.api, match), match_stream(quiet.api, match):
        with match_stream(quiet.api, match):
            refused = quiet.api.get(path, headers={"Accept-Language": "ko"})
            assert (refused.status_code, refused.json()["code"]) == (503, "too_many_streams")
            assert "3개" in refused.json()["detail"]
            assert "Retry-After" in refused.headers
        wait_until(opens)


def test_a_stream_beats_until_its_token_is_revoked(beating):
    match = beating.api.start_match()
    code = beating.api.create(f"tables/{match['table']['id']}/pairing/")["code"]
    tablet = beating.client(beating.client().create("auth/pair/", code=code)["token"])
    with match_stream(tablet, match) as events:
        assert events.version() == 0
        assert next(line for line in events.lines if line) == ": heartbeat"
        [device] = beating.api.read("devices/")["results"]
        beating.api.delete(f"devices/{device['id']}/").raise_for_status()
        assert events.version() is None


def test_a_heartbeat_finds_what_another_process_wrote(beating):
    match = beating.api.start_match()
    deal = {"id": str(uuid4()), "version": 0, "outcome": "draw"}
    with match_stream(beating.api, match) as events:
        assert events.version() == 0
        beating.shell(f"""
from django.test import Client
browser = Client(headers={{"Host": "localhost", "Authorization": "Token {beating.api.token}"}})
assert browser.post("/api/v1/matches/{match["id"]}/deals/", {deal}, "application/json").status_code == 201
""")
        assert events.version() == 1


def test_shutdown_ends_streams_cleanly(start_server):
    server = start_server(**NO_HEARTBEAT)
    with match_stream(server.api, server.api.start_match()) as events:
        assert events.version() == 0
        server.stop()
        assert events.version() is None
    assert "Traceback" not in server.log
