"""Tables that go on scoring whatever befalls the server, retrying as a tablet does."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import httpx

from tools.services import wait_until

# East wins and so stays: the match never ends.
DEAL = {"outcome": "tsumo", "winner": "E", "hands": {"E": {"points": 20}}}
GAIN = 120
MAX_PLAY_S = 900


class Play:
    def __init__(self, server, tables, pause_s):
        self.pause_s = pause_s
        self.server = server
        self.acknowledged = {server.api.start_match()["id"]: [] for _ in range(tables)}
        self.refusals = []
        self.is_over = threading.Event()
        self.deadline = time.monotonic() + MAX_PLAY_S
        self.writers = []

    def wait_for_deals(self, count=2):
        """Until every table has had so many more acknowledged."""
        goals = [(deals, len(deals) + count) for deals in self.acknowledged.values()]
        self.wait_until(lambda: all(len(deals) >= goal for deals, goal in goals))

    def wait_until(self, condition):
        wait_until(lambda: any(writer.done() and writer.result() for writer in self.writers) or condition())

    def write(self, match_id):
        api, deals = self.server.client(self.server.api.token), self.acknowledged[match_id]
        body = None
        while time.monotonic() < self.deadline:
            if body is None and self.is_over.is_set():
                return
            body = body or DEAL | {"id": str(uuid4()), "version": len(deals)}
            if self._send(api, match_id, body):
                deals.append(body["id"])
                body = None
                time.sleep(self.pause_s)
            else:
                time.sleep(0.02)
        raise AssertionError("The server never came back.")

    def _send(self, api, match_id, body):
        try:
            response = api.post(f"matches/{match_id}/deals/", json=body)
        except httpx.TransportError:
            return False
        if not response.is_success:
            assert response.status_code == 503, response.text
            assert response.json()["code"] == "unavailable"
            assert "Retry-After" in response.headers
            self.refusals.append(response)
        return response.is_success

    def check(self):
        for match_id, deals in self.acknowledged.items():
            match = self.server.api.read(f"matches/{match_id}/")
            assert [deal["id"] for deal in match["deals"]] == deals
            assert (match["version"], match["players"][0]["total"]) == (len(deals), 2000 + GAIN * len(deals))
        self.server.run("audit")


@contextmanager
def playing(server, tables=3, pause_s=0):
    """At the end, each acknowledged deal must be stored once, and the audit must pass."""
    play = Play(server, tables, pause_s)
    with ThreadPoolExecutor(tables) as pool:
        play.writers = [pool.submit(play.write, match_id) for match_id in play.acknowledged]
        try:
            play.wait_for_deals()
            yield play
            play.wait_for_deals()
        except BaseException:
            play.deadline = 0
            raise
        play.is_over.set()
    for writer in play.writers:
        writer.result()
    play.check()
