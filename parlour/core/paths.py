import secrets
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def data_file(*parts: str) -> Path:
    """A path under `templates/` or `seeds/`: beside the packages in a checkout, inside one in a wheel."""
    is_checkout = (PACKAGE.parent / "manage.py").exists() and (PACKAGE.parent / "seeds").exists()
    return (PACKAGE.parent if is_checkout else PACKAGE).joinpath(*parts)


def create_draft(path: Path, suffix: str = "") -> Path:
    """A new, empty file beside `path` that only its user can read.

    `tempfile` is no use here: on Windows it retries almost for ever in a folder that refuses writes.
    """
    draft = path.with_name(f"{path.name}.{secrets.token_hex(8)}{suffix}")
    draft.touch(mode=0o600, exist_ok=False)
    return draft


def check_writable(folder: Path) -> None:
    """Raise `OSError` unless a file can be made in the folder."""
    create_draft(folder / "write-test").unlink()
