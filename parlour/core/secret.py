import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def stored_secret(folder: Path) -> str:
    """This installation's secret key, made on first use and readable by its user alone."""
    path = folder / "secret-key"
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            # A link appears whole or not at all, so processes that start together agree.
            path.hardlink_to(draft.name)
    return path.read_text()
