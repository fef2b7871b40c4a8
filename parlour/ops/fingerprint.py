import hashlib
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def fingerprint() -> str:
    """A digest of every static file.

    It leads their URLs, so browsers may keep them for good, and modules still import each other by plain
    relative names with no build step.
    """
    digest = hashlib.sha256(version("drf-spectacular-sidecar").encode())
    for package in ("parlour", "scoring", "games"):
        for path in sorted((ROOT / package).glob("**/static/**/*.*")):
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
