"""Holds event streams open, with no thread and no database connection each.

A request for `…/events/` first goes to Django like any other, where an `EventsView` checks host and access
and names a feed. It is sent there again at each heartbeat, and the stream ends once Django refuses it.
"""

import asyncio
import random
import signal
import threading
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

from django.conf import settings
from uvicorn.server import HANDLED_SIGNALS

from .feed import FEED_HEADER, HEARTBEAT, PURPOSE, Feed, Purpose, event
from .hub import Listener, hub
from .relay import start_relay

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Application = Callable[[Any, Receive, Send], Awaitable[None]]

# Streams share the web threads with writes, which must not queue behind a roomful of reconnecting screens.
CHECKS_AT_ONCE = 2


@dataclass(frozen=True, slots=True)
class DjangoResponse:
    """Django's response to a request for a stream, as ASGI messages."""

    messages: list[Message]

    @property
    def feed(self) -> Feed | None:
        named = dict(self.messages[0]["headers"]).get(FEED_HEADER.encode())
        return Feed.decode(named.decode()) if named else None

    @property
    def stream_start(self) -> Message:
        start, dropped = self.messages[0], (FEED_HEADER.encode(), b"content-length")
        return {**start, "headers": [header for header in start["headers"] if header[0] not in dropped]}


class EventStreams:
    def __init__(self, django: Application) -> None:
        self._django = django
        self._checks = asyncio.Semaphore(CHECKS_AT_ONCE)
        self._open = 0
        self._started = False
        self._closing = asyncio.Event()
        self._closed = threading.Event()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not scope["path"].endswith("/events/"):
            return await self._django(scope, receive, send)
        if not self._started:
            self._start()

        activity = hub.activity
        answer = await self._send_to_django(scope, Purpose.OPEN)
        if answer.feed and self._open >= settings.PARLOUR_MAX_STREAMS:
            answer = await self._send_to_django(scope, Purpose.TURN_AWAY)
        if not (feed := answer.feed):
            for message in answer.messages:
                await send(message)
            return None

        self._open += 1
        try:
            with hub.listen(feed) as listener:
                if hub.activity != activity and feed.version is not None:
                    listener.mark_possibly_stale()
                await send(answer.stream_start)
                await _until_one_ends(
                    _announce(listener, send),
                    self._keep_checking(scope, listener, send),
                    _disconnection(receive),
                    self._closing.wait(),
                )
                await send({"type": "http.response.body"})
        finally:
            self._open -= 1

    def close(self) -> None:
        """End every stream."""
        self._closing.set()
        self._closed.set()

    def _start(self) -> None:
        self._started = True
        hub.loop = loop = asyncio.get_running_loop()
        start_relay(self._closed)
        # Uvicorn waits for open responses before it announces shutdown, so streams must handle the signal.
        if threading.current_thread() is threading.main_thread():
            for number in HANDLED_SIGNALS:
                if callable(handler := signal.getsignal(number)):
                    signal.signal(number, partial(self._on_signal, loop, handler))

    def _on_signal(
        self,
        loop: asyncio.AbstractEventLoop,
        handler: Callable[[int, FrameType | None], object],
        number: int,
        frame: FrameType | None,
    ) -> None:
        loop.call_soon_threadsafe(self.close)
        handler(number, frame)

    async def _send_to_django(self, scope: Message, purpose: Purpose) -> DjangoResponse:
        messages: list[Message] = []

        async def no_body() -> Message:
            return {"type": "http.request"}

        async def keep(message: Message) -> None:
            messages.append(message)

        async with self._checks:
            # Shielded: a web thread whose reader is cancelled midway could wait on it for good.
            await asyncio.shield(self._django({**scope, PURPOSE: purpose}, no_body, keep))
        return DjangoResponse(messages)

    async def _keep_checking(self, scope: Message, listener: Listener, send: Send) -> None:
        # The jitter keeps screens that reconnected together from all being checked at once.
        wait_s = settings.PARLOUR_HEARTBEAT_S * random.uniform(0.5, 1)  # noqa: S311
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait_s):
                    await listener.possibly_stale.wait()
            listener.possibly_stale.clear()
            if not (feed := (await self._send_to_django(scope, Purpose.CHECK)).feed):
                return
            # This also finds what a command beside the server wrote to SQLite.
            if feed.version is not None:
                listener.set_version(feed.version)
            await _write(send, HEARTBEAT)
            wait_s = settings.PARLOUR_HEARTBEAT_S


async def _announce(listener: Listener, send: Send) -> None:
    while True:
        listener.changed.clear()
        await _write(send, event(listener.version))
        await listener.changed.wait()


async def _write(send: Send, body: bytes) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": True})


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _until_one_ends(*work: Awaitable[object]) -> None:
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in ended:
        task.result()
