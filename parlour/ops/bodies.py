"""Request bodies: how large they may be, and reading each whole before it takes a web thread."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from parlour.api.parsers import MAX_JSON_BYTES
from parlour.api.problems import problem_response
from parlour.core.errors import Refusal, TooLarge, Unavailable
from parlour.core.http import View

from .failures import disk_full_text
from .first_run import is_restore_link

MAX_FORM_BYTES = 1024 * 1024
MAX_UPLOAD_BYTES = 32 * 1024 * 1024
MAX_BACKUP_BYTES = 1024 * 1024 * 1024
MAX_SILENCE_S = 30
PIECE_BYTES = 64 * 1024
NO_ROOM = "parlour.no_room"
"""Set in the ASGI scope of a request whose body could not be kept, so that Django words the refusal."""

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]


def limit_bytes(path: str, content_type: str) -> int:
    if content_type.lower().startswith("multipart/form-data"):
        return MAX_UPLOAD_BYTES
    return MAX_JSON_BYTES if path.startswith("/api/") else MAX_FORM_BYTES


def refuse_large_bodies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if NO_ROOM in request.META.get("asgi.scope", ()):
            return _refuse(request, Unavailable(disk_full_text()))
        most = limit_bytes(request.path, request.content_type or "")
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        if length > most and request.content_type == "multipart/form-data" and is_restore_link(request.path):
            most = MAX_BACKUP_BYTES
        if length <= most:
            return get_response(request)
        detail = _("This is too large: the limit is %(size)s.") % {"size": filesizeformat(most)}
        return _refuse(request, TooLarge(detail))

    return middleware


def _refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem_response(refusal)
    return render(request, "members/refusal.html", {"refusal": refusal}, status=refusal.status)


class WholeBodies:
    """WSGI would read a chunked body as empty, and give a slow one a thread for as long as it liked.

    Reading stops at the limit, and Django then sees a length beyond it and words the refusal. A body that
    declares such a length is not read here at all: Django refuses it unread, or streams it if it is a backup.
    """

    def __init__(self, app: Callable[[Any, Receive, Send], Awaitable[None]]) -> None:
        self.app = app

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        framing = (b"content-length", b"transfer-encoding")
        if not any(name in headers for name in framing):
            return await self.app(scope, receive, send)

        most = limit_bytes(scope["path"], headers.get(b"content-type", b"").decode("latin-1"))
        if int(headers.get(b"content-length", 0)) > most:
            return await self.app(scope, partial(_receive_or_give_up, receive), send)
        with _spool() as body:
            try:
                length = await _read(receive, body, most)
                body.seek(0)
            except TimeoutError:
                return await _hang_up(send, HTTPStatus.REQUEST_TIMEOUT)
            except ConnectionAbortedError:
                return None
            except OSError:
                return await self.app(scope | {NO_ROOM: True}, receive, send)

            async def replay() -> dict[str, Any]:
                piece = body.read(PIECE_BYTES)
                return {"type": "http.request", "body": piece, "more_body": bool(piece)}

            others = [header for header in scope["headers"] if header[0] not in framing]
            scope = scope | {"headers": [*others, (b"content-length", b"%d" % length)]}
            return await self.app(scope, replay, send)


@contextmanager
def _spool() -> Iterator[IO[bytes]]:
    body = SpooledTemporaryFile(MAX_FORM_BYTES)  # noqa: SIM115
    try:
        yield body
    finally:
        with suppress(OSError):  # On a full disk, closing fails again to write what is in its buffer.
            body.close()


async def _read(receive: Receive, body: IO[bytes], most: int) -> int:
    while body.tell() <= most:
        async with asyncio.timeout(MAX_SILENCE_S):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            break
    return body.tell()


async def _receive_or_give_up(receive: Receive) -> Any:
    try:
        return await asyncio.wait_for(receive(), MAX_SILENCE_S)
    except TimeoutError:
        return {"type": "http.disconnect"}


async def _hang_up(send: Send, status: HTTPStatus) -> None:
    await send(
        {"type": "http.response.start", "status": status.value, "headers": [(b"connection", b"close")]}
    )
    await send({"type": "http.response.body", "body": status.phrase.encode()})
