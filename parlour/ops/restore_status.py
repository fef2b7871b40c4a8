"""How far the first-run page's restore has come.

It is kept in this process, because the restore holds the database's write lock until it ends.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from django.db import OperationalError
from django.utils.translation import gettext as _

from parlour.api.problems import as_refusal
from parlour.core.errors import Conflict
from parlour.jobs.kinds import Progress


@dataclass
class Status:
    state: Literal["idle", "running", "done", "failed"] = "idle"
    percent: int | None = None
    """None while the backup is being checked, or converted from an earlier release."""
    error: str = ""

    def report(self, done: int, total: int) -> None:
        self.percent = 100 * done // total


_by_setup_code: dict[str, Status] = {}
_one_at_a_time = threading.Lock()


def status_of(code: str) -> Status:
    return _by_setup_code.get(code) or Status()


def explain_wait(error: Exception) -> str:
    """While a restore holds the write lock other writes time out, and the database is not at fault."""
    is_running = any(status.state == "running" for status in list(_by_setup_code.values()))
    return _busy_text() if is_running and isinstance(error, OperationalError) else ""


def _busy_text() -> str:
    return _("A backup is already being restored. Wait for it to finish.")


@contextmanager
def tracked(code: str) -> Iterator[Progress]:
    if not _one_at_a_time.acquire(blocking=False):
        raise Conflict(_busy_text(), code="restoring")
    status = _by_setup_code[code] = Status("running")
    try:
        yield status.report
    except Exception as error:
        status.state = "failed"
        if refusal := as_refusal(error):
            status.error = refusal.detail
        raise
    else:
        status.state = "done"
    finally:
        _one_at_a_time.release()
