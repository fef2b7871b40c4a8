from collections.abc import Sequence
from functools import partial

from django.db import connection, transaction

from .feed import Feed
from .hub import hub

CHANNEL = "parlour_live"


def publish(topic: str, version: int | None = None) -> None:
    """Tell the streams of `topic` that it changed, if and when the present transaction commits.

    A topic's versions must only grow. Leave the version out for a topic that has none.
    """
    publish_all([Feed(topic, version)])


def publish_all(changes: Sequence[Feed]) -> None:
    """Publishes several topics in one query."""
    if connection.vendor == "postgresql":
        payloads = [change.encode() for change in changes]
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_notify(%s, payload) FROM unnest(%s::text[]) payload", [CHANNEL, payloads]
            )
    else:
        for change in changes:
            transaction.on_commit(partial(hub.deliver, change))
