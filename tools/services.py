"""Throwaway PostgreSQL and Redis servers on loopback, for the tests and for `make cluster`."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import psycopg
import redis

from tools.programs import find_program

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], Any], *, what: str = "the condition", timeout_s: float = 60) -> Any:
    """Return the condition's first true value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout_s} s for {what}.")
        time.sleep(0.05)
    return value


class Process:
    """A program that can be stopped, killed and started again, with its output in a file."""

    stop_signal = signal.SIGTERM

    def __init__(self, command: list[str], *, log_file: Path, **options: Any) -> None:
        self.command = command
        self.log_file = log_file
        self.log_file.touch()
        self.options = options
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    def is_ready(self) -> bool:
        return True

    def launch(self) -> None:
        with self.log_file.open("ab") as log:
            options: dict[str, Any] = {"stdin": subprocess.DEVNULL} | self.options
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **options
            )

    def wait(self) -> None:
        def ready() -> bool:
            if self.process is None or self.process.poll() is not None:
                raise RuntimeError(f"{self.command} ended:\n{self.log}")
            return self.is_ready()

        wait_until(ready, what=" ".join(self.command))

    def start(self) -> Self:
        self.launch()
        self.wait()
        return self

    def stop(self, with_signal: signal.Signals | None = None) -> int | None:
        """Ask it to end, and return its exit status."""
        if self.process is None:
            return None
        self.process.send_signal(with_signal or self.stop_signal)
        try:
            return self.process.wait(timeout=30)
        finally:
            self.kill()

    def kill(self) -> None:
        """kill -9, of its children too."""
        if self.process is not None and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process = None


class Service(Process):
    """A server with a port and a folder of its own, which last as long as a `with` block."""

    def __init__(self, within: Path | None = None, **options: Any) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-", dir=within))
        super().__init__([], log_file=self.folder / "log", cwd=self.folder, **options)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)


class PostgreSQL(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, *, durable: bool = False, within: Path | None = None) -> None:
        initdb, postgres = (find_program(name) for name in ("initdb", "postgres"))
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            super().__init__(within, user="nobody", extra_groups=[])
            shutil.chown(self.folder, "nobody")
        else:
            super().__init__(within)
        cluster = [initdb, "data", "--username=parlour", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run([*cluster, "--no-sync"], check=True, capture_output=True, **self.options)
        self.command = [postgres, "-D", "data", "-h", LOOPBACK, "-p", str(self.port), "-k", ""]
        self.command += [f"--fsync={durable}"]

    def crash(self) -> None:
        """End at once, with no checkpoint: the next start recovers from the log."""
        self.stop(signal.SIGQUIT)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://parlour@{LOOPBACK}:{self.port}/{database}"

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    def __init__(self) -> None:
        program = find_program("redis-server")
        super().__init__()
        self.command = [program, "--bind", LOOPBACK, "--port", str(self.port), "--save", ""]
        self.url = f"redis://{LOOPBACK}:{self.port}/0"

    def is_ready(self) -> bool:
        try:
            with redis.Redis.from_url(self.url) as client:
                return bool(client.ping())
        except redis.ConnectionError:
            return False
