"""Hands each change to this process's open streams. `deliver` and `catch_up` are thread-safe."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from .feed import Feed, family_of


class Listener:
    """One stream's latest version. A slow reader skips versions, so nothing queues up for it."""

    __slots__ = ("_counts", "changed", "doubted", "version")

    def __init__(self, feed: Feed) -> None:
        self._counts = feed.version is None
        self.version = feed.version or 0
        self.changed = asyncio.Event()
        self.doubted = asyncio.Event()

    def hear(self, version: int | None) -> None:
        if self._counts or version is None:
            version = self.version + 1
        # Commits on different threads can be announced out of order.
        if version > self.version:
            self.version = version
            self.changed.set()

    def doubt(self) -> None:
        """A change may have gone unheard."""
        if self._counts:
            self.hear(None)
        else:
            self.doubted.set()


class Hub:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        # Tells a stream that is opening whether anything happened while it read its version.
        self.activity = 0

    @contextmanager
    def listen(self, feed: Feed) -> Iterator[Listener]:
        listener = Listener(feed)
        self._listeners[feed.topic].add(listener)
        try:
            yield listener
        finally:
            self._listeners[feed.topic].discard(listener)
            if not self._listeners[feed.topic]:
                del self._listeners[feed.topic]

    def deliver(self, change: Feed) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._deliver, change)

    def catch_up(self) -> None:
        """Have every stream look again, after a time in which changes could not arrive."""
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._catch_up)

    def _deliver(self, change: Feed) -> None:
        self.activity += 1
        for topic in (change.topic, family_of(change.topic)):
            for listener in self._listeners.get(topic, ()):
                listener.hear(change.version)

    def _catch_up(self) -> None:
        self.activity += 1
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.doubt()


hub = Hub()
