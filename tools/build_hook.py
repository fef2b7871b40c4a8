"""Makes a wheel whole: compiles the translations and packs the checkout's top-level data folders."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGES = ("parlour", "scoring", "games")
DATA_FOLDERS = ("templates", "seeds")


def compile_catalogs(root: Path) -> None:
    for package in PACKAGES:
        for source in (root / package).glob("**/locale/*/LC_MESSAGES/*.po"):
            with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read_po(text))


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogs(Path(self.root))
        if version != "editable":
            build_data["force_include"] |= {folder: f"parlour/{folder}" for folder in DATA_FOLDERS}
