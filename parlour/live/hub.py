"""Hands each change to this process's open streams. Any thread may call the hub, except to `listen`."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from .feed import Feed, family_of


class Listener:
    """One stream's latest version. A slow reader skips versions, so nothing queues up for it."""

    __slots__ = ("_counts_changes", "changed", "possibly_stale", "version")

    def __init__(self, feed: Feed) -> None:
        self._counts_changes = feed.version is None
        self.version = feed.version or 0
        self.changed = asyncio.Event()
        self.possibly_stale = asyncio.Event()

    def set_version(self, version: int | None) -> None:
        if self._counts_changes or version is None:
            version = self.version + 1
        # Commits on different threads can be announced out of order.
        if version > self.version:
            self.version = version
            self.changed.set()

    def mark_possibly_stale(self) -> None:
        """Makes the stream check its version again, because a notification may have been missed."""
        if self._counts_changes:
            self.set_version(None)
        else:
            self.possibly_stale.set()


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

    def mark_all_possibly_stale(self) -> None:
        """Makes every stream check its version, after a time in which notifications could not arrive."""
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._mark_all_possibly_stale)

    def _deliver(self, change: Feed) -> None:
        self.activity += 1
        for topic in (change.topic, family_of(change.topic)):
            for listener in self._listeners.get(topic, ()):
                listener.set_version(change.version)

    def _mark_all_possibly_stale(self) -> None:
        self.activity += 1
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.mark_possibly_stale()


hub = Hub()
