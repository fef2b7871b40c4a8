"""Stores this release's OpenAPI schema and a backup of its demo club, which later releases are tested on."""

import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

from tools.site import PARLOUR, environment

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "snapshots"
SCHEMA = FOLDER / "openapi.json"
FILL = """
import secrets
from parlour.members.models import Account
from parlour.ops import demo
demo.fill(password=secrets.token_hex())
Account.objects.update(password="!")
"""


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        for arguments in (
            ["prepare"],
            ["shell", "--no-imports", "--command", FILL],
            ["backup", str(FOLDER / f"demo-{version('mahjong-parlour')}.parlour")],
            ["spectacular", "--format", "openapi-json", "--file", str(SCHEMA)],
        ):
            subprocess.run([*PARLOUR, *arguments], env=environment(PARLOUR_DATA=data), check=True)


if __name__ == "__main__":
    main()
