"""Keeps each app's translation catalogs in step with its source, with no gettext programs.

python -m tools.messages [APP ...]            extract, keep the translations, compile
python -m tools.messages --check [APP ...]    change nothing; fail on any fault
"""

import argparse
import io
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.build_hook import compile_catalogs
from tools.extraction import DOMAINS, Key, Project

HEADER = r"""# Korean translation of Parlour, model-written.
msgid ""
msgstr ""
"Language: ko\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=1; plural=0;\n"

"""
PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[-+0#]*\d*(?:\.\d+)?[sdifr]|\{[\w.]*(?:![rs])?(?::[^{}]*)?\}")


@dataclass(frozen=True)
class CatalogFile:
    app: Path
    domain: str

    @property
    def path(self) -> Path:
        return self.app / "locale" / "ko" / "LC_MESSAGES" / f"{self.domain}.po"

    def read(self) -> dict[Key, Message]:
        if not self.path.exists():
            return {}
        with self.path.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
        return {Key(message.context, _forms(message.id)): message for message in catalog if message.id}

    def write(self, messages: Iterable[Message]) -> None:
        catalog = Catalog(locale="ko")
        for message in messages:
            catalog[message.id] = message
        if not len(catalog):
            self.path.unlink(missing_ok=True)
            self.path.with_suffix(".mo").unlink(missing_ok=True)
            return
        body = io.BytesIO()
        write_po(body, catalog, width=0, no_location=True, omit_header=True)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(HEADER.encode() + body.getvalue().rstrip() + b"\n")


def update(project: Project, apps: Iterable[Path]) -> None:
    """Rewrite the apps' catalogs. A new message takes the translation that another app has for it."""
    for domain in DOMAINS:
        known = {
            key: message
            for app in project.apps
            for key, message in CatalogFile(app, domain).read().items()
            if _translation(message)
        }
        for app in apps:
            file = CatalogFile(app, domain)
            own = {key: message for key, message in file.read().items() if _translation(message)}
            wanted = project.messages(app, domain)
            file.write(_entry(key, notes, own.get(key, known.get(key))) for key, notes in wanted.items())
    compile_catalogs(project.root)


def faults(project: Project, apps: Iterable[Path]) -> Iterator[str]:
    for domain in DOMAINS:
        catalogs = {app: CatalogFile(app, domain).read() for app in project.apps}
        # Django merges the catalogs, so of two translations of one message only one would ever show.
        translated: dict[Key, dict[Path, str]] = defaultdict(dict)
        for app, catalog in catalogs.items():
            for key, message in catalog.items():
                if text := _translation(message):
                    translated[key][app.relative_to(project.root)] = text
        for app in apps:
            where = CatalogFile(app, domain).path.relative_to(project.root).as_posix()
            wanted = project.messages(app, domain)
            for key in wanted | catalogs[app]:
                fault = _fault(key, catalogs[app].get(key), translated[key]) if key in wanted else "stale"
                if fault:
                    yield f"{where}: {key.forms[0]!r}: {fault}"


def _fault(key: Key, message: Message | None, by_app: dict[Path, str]) -> str | None:
    if message is None or not (text := _translation(message)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if _placeholders(text) not in [_placeholders(form) for form in key.forms]:
        return "placeholders differ"
    if others := [f"{app.as_posix()} has {other!r}" for app, other in by_app.items() if other != text]:
        return f"translated twice (agree, or give it a context): {', '.join(others)}"
    return None


def _entry(key: Key, notes: list[str], old: Message | None) -> Message:
    text = _translation(old) if old else ""
    plural = len(key.forms) > 1
    return Message(
        key.forms if plural else key.forms[0],
        (text,) if plural else text,
        context=key.context,
        auto_comments=notes,
        flags=["fuzzy"] if old and old.fuzzy else [],
    )


def _forms(text: str | Iterable[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _translation(message: Message) -> str:
    return _forms(message.string or "")[0]


def _placeholders(text: str) -> tuple[set[str], list[str]]:
    """Named ones may move and repeat; the others must keep their order."""
    found = [mark for mark in PLACEHOLDER.findall(text) if mark != "%%"]
    named = {mark for mark in found if re.match(r"%\(|\{\w", mark)}
    return named, [mark for mark in found if mark not in named]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("folders", nargs="*", type=Path, metavar="APP", help="an app, or a folder of apps")
    arguments = parser.parse_args()

    project = Project(Path(__file__).resolve().parents[1], import_module("tests.settings").INSTALLED_APPS)
    folders = [folder.resolve() for folder in arguments.folders] or [project.root]
    for folder in folders:
        if not any(app.is_relative_to(folder) for app in project.apps):
            parser.error(f"{folder} holds no installed app")
    parents = [folder for folder in folders if folder not in project.apps]
    apps = [app for app in project.apps if app in folders or any(map(app.is_relative_to, parents))]

    if not arguments.check:
        update(project, apps)
    found = list(faults(project, apps))
    found += [f"{path}: has messages, but belongs to no installed app" for path in project.strays(folders)]
    print(*found, sep="\n", end="\n" if found else "")
    return int(arguments.check and bool(found))


if __name__ == "__main__":
    sys.exit(main())
