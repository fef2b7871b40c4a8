"""Errors that CPython's source shows for Windows, produced on Linux. Windows itself is untested."""

import asyncio
import errno
import os
import socket
import tempfile
import time
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import uvicorn

from parlour.core.errors import Refusal
from parlour.ops import accepting
from parlour.ops.backups import automatic
from parlour.ops.locks import check_data_folder


class Proactor:
    """Stands in for Windows' completion ports, under asyncio's real proactor loop. Its first accept fails."""

    def __init__(self):
        self.pending = {}
        self.errors = [
            OSError(errno.EINVAL, "[WinError 64] The specified network name is no longer available")
        ]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        def attempt():
            accepted, address = listener.accept()
            accepted.setblocking(False)
            if self.errors:
                accepted.close()
                raise self.errors.pop()
            return accepted, address

        return self._start(attempt)

    def recv(self, connection, size):
        return self._start(lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._start(lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        return self._start(lambda: connection.send(data))

    def _start(self, attempt):
        future = self.loop.create_future()
        self.pending[future] = attempt
        return future

    def select(self, timeout):
        time.sleep(0.001)
        self.pending = {future: attempt for future, attempt in self.pending.items() if not future.done()}
        for future, attempt in self.pending.items():
            try:
                with suppress(BlockingIOError):
                    future.set_result(attempt())
            except OSError as error:
                future.set_exception(error)
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


async def answer(scope, receive, send):
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


def is_answered(url):
    try:
        return httpx.get(url, trust_env=False, timeout=30).status_code == 204
    except httpx.TransportError:
        return False


@pytest.mark.parametrize(("kind", "goes_on"), [(uvicorn.Server, False), (accepting.Server, True)])
def test_the_server_goes_on_accepting_after_a_phone_leaves_in_mid_connection(kind, goes_on):
    server = kind(uvicorn.Config(answer, lifespan="off", ws="none", log_config=None))

    def serve():
        with asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(Proactor())) as runner:
            runner.run(server.serve([listener]))

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        serving = pool.submit(serve)
        answers = [is_answered(url) for _ in range(3)]
        server.should_exit = True
        serving.result()
    assert answers == [False, goes_on, goes_on]


@pytest.fixture
def refusing(monkeypatch, tmp_path):
    """A folder whose access list refuses writes. `os.access` cannot see that, so `tempfile` would retry."""
    folder, real_open = tmp_path / "refusing", os.open
    (folder / "backups").mkdir(parents=True)
    attempts = []

    def open_(path, *arguments, **options):
        if not Path(path).is_relative_to(folder):
            return real_open(path, *arguments, **options)
        attempts.append(path)
        assert len(attempts) < 100, "It keeps trying."
        raise PermissionError(errno.EACCES, "Access is denied", path)

    monkeypatch.setattr(os, "open", open_)
    monkeypatch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    return folder


@pytest.mark.django_db
def test_a_folder_that_refuses_writes_is_reported_at_once(refusing, settings):
    with pytest.raises(Refusal, match="Permission denied"):
        automatic.set_second_folder(folder=str(refusing))
    settings.DATA_FOLDER = refusing
    with pytest.raises(Refusal, match="Permission denied"):
        automatic.make_backup()
    with pytest.raises(PermissionError):
        check_data_folder()
