"""Stores what later releases are tested on: this one's API schema, public names and a backup of its demo."""

import ast
import subprocess
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from tools.site import PARLOUR, environment

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "tests" / "snapshots"
PUBLIC = [f"scoring/{package}/**/*.py" for package in ("core", "engine", "ledger", "seating")]
PUBLIC += ["games/*/engine/*.py"]
RELEASE = version("mahjong-parlour")
FILL = """
import secrets
from parlour.members.models import Account
from parlour.ops import demo
demo.fill(password=secrets.token_hex())
Account.objects.update(password="!")
"""


def public_names() -> Iterator[str]:
    """Yields a line for each public module, with the functions and classes that it defines."""
    for path in sorted(path for pattern in PUBLIC for path in ROOT.glob(pattern)):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        body = ast.parse(path.read_bytes()).body
        names = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
        yield " ".join([module, *sorted(name for name in names if not name.startswith("_"))]) + "\n"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"names-{RELEASE}.txt").write_text("".join(public_names()))
    with tempfile.TemporaryDirectory() as data:
        for arguments in (
            ["prepare"],
            ["shell", "--no-imports", "--command", FILL],
            ["backup", str(FOLDER / f"demo-{RELEASE}.parlour")],
            ["spectacular", "--format", "openapi-json", "--file", str(FOLDER / f"openapi-{RELEASE}.json")],
        ):
            subprocess.run([*PARLOUR, *arguments], env=environment(PARLOUR_DATA=data), check=True)


if __name__ == "__main__":
    main()
