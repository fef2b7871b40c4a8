import os
from pathlib import Path

from parlour.jobs.kinds import job
from tools.services import wait_until


@job("tests.errand", label="Errand")
def errand(progress, *, folder):
    """Notes its start, waits while a file named `hold` exists, and notes its end."""
    folder = Path(folder)
    (folder / f"started-{os.getpid()}").touch()
    wait_until(lambda: not (folder / "hold").exists())
    (folder / f"ended-{os.getpid()}").touch()
