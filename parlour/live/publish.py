from django.db import connection, transaction

from .feed import Feed
from .hub import hub

CHANNEL = "parlour_live"


def publish(topic: str, version: int | None = None) -> None:
    """Tell the streams of `topic` that it changed, if and when the present transaction commits.

    A topic's versions must only grow. Leave the version out for a topic that has none.
    """
    change = Feed(topic, version)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, change.encode()])
    else:
        transaction.on_commit(lambda: hub.deliver(change))
