"""Describes what a stream follows, and encodes its events.

A *topic* names something that changes, as `family:key` with no spaces.
A stream says only that its topic has reached a *version*; the screen then reads the API.
"""

from dataclasses import dataclass
from enum import Enum, auto

CONTENT_TYPE = "text/event-stream"
HEARTBEAT = b": heartbeat\n\n"

# The view names its feed in a response header, and the ASGI wrapper gives its purpose in the scope.
FEED_HEADER = "parlour-feed"
PURPOSE = "parlour.purpose"


class Purpose(Enum):
    """Why the ASGI wrapper is sending a stream's request through Django."""

    OPEN = auto()
    CHECK = auto()
    TURN_AWAY = auto()


@dataclass(frozen=True, slots=True)
class Feed:
    """A topic and its present version.

    `family:*` follows every topic of a family. Without a version, the stream counts changes itself.
    """

    topic: str
    version: int | None = None

    def encode(self) -> str:
        return self.topic if self.version is None else f"{self.version} {self.topic}"

    @classmethod
    def decode(cls, text: str) -> "Feed":
        version, _, topic = text.rpartition(" ")
        return cls(topic, int(version) if version else None)


def family_of(topic: str) -> str:
    return f"{topic.partition(':')[0]}:*"


def event(version: int) -> bytes:
    return b'data: {"version": %d}\n\n' % version
