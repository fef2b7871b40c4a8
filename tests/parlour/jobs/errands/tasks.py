import os
from pathlib import Path

from tools.services import wait_until

from parlour.jobs.kinds import job


@job("tests.errand", label="Errand")
def errand(progress, *, folder):
    """Notes its start, waits while a file named `hold` exists, and notes its end."""
    folder = Path(folder)
    (folder / f"started-{os.getpid()}").touch()
    wait_until(lambda: not (folder / "hold").exists())
    (folder / f"ended-{os.getpid()}").touch()
