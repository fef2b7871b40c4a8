"""Finds the translatable messages in Python, templates and JavaScript, and the app that owns each."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import extract
from django.utils.translation.template import templatize

from tools.build_hook import PACKAGES

DOMAINS = {"django": (".py", ".html", ".txt"), "djangojs": (".js",)}
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}


class Key(NamedTuple):
    context: str | None
    forms: tuple[str, ...]


class Project:
    def __init__(self, root: Path, installed_apps: Iterable[str]) -> None:
        self.root = root
        names = [name.partition(".apps.")[0].split(".") for name in installed_apps]
        self.apps = [root.joinpath(*name) for name in names if name[0] in PACKAGES]
        self._owners = {
            path: self._owner(path)
            for folder in (*PACKAGES, "templates")
            for path in sorted((root / folder).rglob("*"))
            if any(path.suffix in suffixes for suffixes in DOMAINS.values())
        }

    def messages(self, app: Path, domain: str) -> dict[Key, list[str]]:
        """The app's messages in the order of its source, each with its notes to translators."""
        found: dict[Key, list[str]] = {}
        for path, owner in self._owners.items():
            if owner == app and path.suffix in DOMAINS[domain]:
                for key, notes in _extract(path):
                    found.setdefault(key, []).extend(notes)
        return found

    def strays(self, folders: list[Path]) -> Iterator[str]:
        """Files with messages that no catalog would hold."""
        for path, owner in self._owners.items():
            if owner is None and any(map(path.is_relative_to, folders)) and any(_extract(path)):
                yield path.relative_to(self.root).as_posix()

    def _owner(self, path: Path) -> Path | None:
        """The nearest app. Templates mirror the apps, less the leading `parlour`."""
        top, *rest = path.relative_to(self.root).parts
        site = self.root / "parlour"
        if top == "templates":
            mirrored = (self.root if rest[0] in PACKAGES else site).joinpath(*rest)
            return site / "ui" if len(rest) == 1 else self._nearest(mirrored)
        return site / "ops" if path.parent == site else self._nearest(path)

    def _nearest(self, path: Path) -> Path | None:
        return next((folder for folder in path.parents if folder in self.apps), None)


def _extract(path: Path) -> Iterator[tuple[Key, list[str]]]:
    source = path.read_text(encoding="utf-8")
    if path.suffix not in (".py", ".js"):
        # Django's output is Python but for its indents, which are the template's.
        source = "\n".join(line.strip() for line in templatize(source, origin=str(path)).split("\n"))
    for _line, message, notes, context in extract(
        "javascript" if path.suffix == ".js" else "python",
        io.BytesIO(source.encode()),
        keywords=KEYWORDS,
        comment_tags=["Translators:"],
        options={"jsx": False, "parse_template_string": True},
    ):
        yield Key(context, (message,) if isinstance(message, str) else tuple(message)), notes
