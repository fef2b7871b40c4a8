import asyncio
import threading

import pytest
from django.db import connections

from parlour.core.db import write_transaction
from parlour.live.asgi import EventStreams
from parlour.live.feed import FEED_HEADER, Feed, event
from parlour.live.hub import Listener, hub
from parlour.live.publish import publish
from parlour.live.relay import start_relay


@pytest.fixture(autouse=True)
def own_loop(monkeypatch):
    monkeypatch.setattr(hub, "loop", None)


@pytest.mark.parametrize("feed", [Feed("match:1", 0), Feed("match:1", 12), Feed("match:*")])
def test_a_feed_survives_the_wire(feed):
    assert Feed.decode(feed.encode()) == feed


@pytest.mark.parametrize(("feed", "version"), [(Feed("match:1", 3), 5), (Feed("match:*"), 3)])
def test_versions_never_go_back_and_a_feed_without_them_counts(feed, version):
    listener = Listener(feed)
    for heard in (5, 4, 2):
        listener.set_version(heard)
    assert listener.version == version


@pytest.mark.django_db(transaction=True)
def test_only_a_committed_change_is_delivered():
    def write():
        with pytest.raises(ZeroDivisionError), write_transaction():  # noqa: PT012
            publish("match:1", 9)
            raise ZeroDivisionError
        with write_transaction():
            publish("match:1", 1)
        connections.close_all()

    async def listen():
        hub.loop = asyncio.get_running_loop()
        with hub.listen(Feed("match:1", 0)) as listener:
            start_relay(stopped)
            if connections["default"].vendor == "postgresql":
                await listener.possibly_stale.wait()
            await asyncio.to_thread(write)
            await listener.changed.wait()
            return listener.version

    stopped = threading.Event()
    try:
        assert asyncio.run(asyncio.wait_for(listen(), 30)) == 1
    finally:
        stopped.set()


def test_a_change_while_a_stream_opens_is_not_missed(monkeypatch):
    monkeypatch.setattr("parlour.live.asgi.start_relay", lambda stopped: None)
    monkeypatch.setattr("parlour.live.asgi.HANDLED_SIGNALS", ())
    versions, bodies = iter([0, 1]), []

    async def django(scope, receive, send):
        feed = Feed("match:1", next(versions))
        if feed.version == 0:
            hub.deliver(Feed("match:1", 1))
        await send({"headers": [(FEED_HEADER.encode(), feed.encode().encode())]})

    async def keep(message):
        bodies.append(message.get("body"))
        if bodies[-1] == event(1):
            streams.close()

    streams = EventStreams(django)
    request = streams({"method": "GET", "path": "/events/"}, asyncio.Event().wait, keep)
    asyncio.run(asyncio.wait_for(request, 5))
    assert [body for body in bodies if body and body.startswith(b"data")] == [event(0), event(1)]
