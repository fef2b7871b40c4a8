"""Parlour's own processes on loopback, for the tests and for `make cluster`."""

import os
import sys
from collections.abc import Mapping
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

from tools.services import LOOPBACK, Process, free_port

PARLOUR = (sys.executable, "-m", "parlour")
CELERY = (sys.executable, "-m", "celery", "--app", "parlour.celery")


def environment(**variables: str) -> dict[str, str]:
    """This process's environment, less whatever would point Parlour at someone's real data."""
    ours = ("PARLOUR_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | variables


class Web(Process):
    def __init__(
        self,
        *arguments: str,
        env: Mapping[str, str],
        folder: Path,
        port: int | None = None,
        program: tuple[str, ...] = PARLOUR,
    ) -> None:
        self.port = port or free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        command = [*program, "serve", "--host", LOOPBACK, "--port", str(self.port), *arguments]
        super().__init__(command, log_file=folder / f"web-{self.port}.log", env=env, cwd=folder)

    def is_ready(self) -> bool:
        try:
            with closing(HTTPConnection(LOOPBACK, self.port, timeout=30)) as connection:
                connection.request("GET", "/healthz")
                return connection.getresponse().status == HTTPStatus.OK
        except OSError:
            return False


def celery(role: str, *arguments: str, env: Mapping[str, str], folder: Path) -> Process:
    command = [*CELERY, role, "--loglevel", "INFO", *arguments]
    return Process(command, log_file=folder / f"{role}.log", env=env, cwd=folder)
