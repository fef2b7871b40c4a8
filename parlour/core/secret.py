import os
import secrets
from pathlib import Path

from .paths import create_draft


def stored_secret(folder: Path) -> str:
    """This installation's secret key, made on first use and readable by its user alone."""
    path = folder / "secret-key"
    if path.is_file() and not path.stat().st_size:
        # A disk fault has emptied it. A new key does no worse than sign browsers out.
        path.unlink(missing_ok=True)
    if not path.exists():
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _create(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(folder)) from error
    return path.read_text(errors="replace")


def _create(path: Path) -> None:
    draft = create_draft(path)
    try:
        with draft.open("w") as file:
            file.write(secrets.token_urlsafe(50))
            file.flush()
            os.fsync(file.fileno())
        try:
            # A link appears whole or not at all, so processes that start together agree.
            path.hardlink_to(draft)
        except OSError:
            if not path.exists():  # FAT has no links.
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
