"""Plain SQL whose answer nobody reads. On PostgreSQL a round trip costs more than a small statement does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import connection

_waiting: ContextVar[list[tuple[str, Sequence[Any]]] | None] = ContextVar("waiting", default=None)


def send(sql: str, params: Sequence[Any]) -> None:
    if (waiting := _waiting.get()) is not None:
        waiting.append((sql, params))
        return
    with connection.cursor() as cursor:
        cursor.execute(sql, params)


@contextmanager
def one_trip() -> Iterator[None]:
    """What the block `send`s is run at its end, in order. So its other queries do not see those writes."""
    waiting: list[tuple[str, Sequence[Any]]] = []
    token = _waiting.set(waiting)
    try:
        yield
    finally:
        _waiting.reset(token)
    if waiting and connection.vendor == "postgresql":
        send(
            ";\n".join(sql for sql, _params in waiting), [each for _sql, params in waiting for each in params]
        )
    else:
        for statement in waiting:
            send(*statement)
