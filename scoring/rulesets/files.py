"""Rulesets as TOML. Whatever a file leaves out is as in the `shanghai` preset."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from enum import Enum
from typing import Any

import tomlkit
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from tomlkit.items import InlineTable
from tomlkit.items import Item as TomlItem

from parlour.core.errors import Refusal, TooLarge
from scoring.engine.items import Item
from scoring.engine.rules import BUILT_IN
from scoring.wording.names import item_name
from scoring.wording.refusals import MAX_QUOTED_CHARACTERS

from .drafts import BLANK, NO_NUMBER, Draft, apply_changes, house_items
from .words import SETTINGS

MAX_FILE_BYTES = 128 * 1024
MAX_LINES = 2000
MAX_LINE_LENGTH = 1000

_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_ruleset(content: str | bytes) -> Draft:
    """Reads a ruleset file. A refusal gives the number of the bad line, in its message and as `line`."""
    lines = _lines(content)
    document = _parse(lines)
    if not document:
        raise Refusal(_("This file holds no rules."), code="bad_file", field="file")
    try:
        return apply_changes(BLANK, document)
    except Refusal as refusal:
        line = _line_of(refusal.field, lines)
        cause = f"{_shortened(refusal.field)}: {refusal.detail}"
        raise _fault(line, cause, code=refusal.code) from refusal


def write_ruleset(draft: Draft) -> str:
    """Every value is written out, so that the file can be read as the rules and edited as a form."""
    document = tomlkit.document()
    document["name"] = _inline(asdict(draft.name))
    document["settings"] = settings = tomlkit.table()
    for key, value in asdict(draft.rules.settings).items():
        settings[key] = _commented(NO_NUMBER if value is None else value, str(SETTINGS[key].label))
    document["items"] = items = tomlkit.table()
    for key, usual in BUILT_IN.items():
        item = draft.rules.items[key]
        if not item.is_built_in:
            continue
        renamed = {} if item.name == usual.name else {"name": _inline(asdict(item.name))}
        items[key] = _commented(_inline(_worth(item) | renamed), item_name(usual))
    if own := house_items(draft.rules):
        document["house_items"] = {
            item.key: {"name": _inline(asdict(item.name))}
            | _worth(item)
            | {"winner_only": item.winner_only, "max_count": item.max_count}
            | ({"pattern": item.pattern.to_document()} if item.pattern else {})
            for item in own
        }
    return tomlkit.dumps(document)


def _commented(value: Any, comment: str) -> TomlItem:
    item: TomlItem = tomlkit.item(value.value if isinstance(value, Enum) else value)
    item.trivia.comment_ws, item.trivia.comment = "  ", f"# {comment}"
    return item


def _worth(item: Item) -> dict[str, Any]:
    optional = {"score": item.score, "fishing": item.fishing, "replaces": list(item.replaces)}
    return {"points": item.points, "fan": item.fan} | {key: value for key, value in optional.items() if value}


def _inline(values: Mapping[str, Any]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _lines(content: str | bytes) -> list[str]:
    if len(content) > MAX_FILE_BYTES:
        text = _("A ruleset file is at most %(most)d KB.") % {"most": MAX_FILE_BYTES // 1024}
        raise TooLarge(text, field="file")
    text = content if isinstance(content, str) else _decode(content)
    lines = re.split(r"\r?\r?\n|\r", text.lstrip("\ufeff"), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise TooLarge(_("A ruleset file has at most %(most)d lines.") % {"most": MAX_LINES}, field="file")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise _fault(number, _("A line has at most %(most)d characters.") % {"most": MAX_LINE_LENGTH})
    return lines


def _decode(content: bytes) -> str:
    """TOML is UTF-8, and Notepad's UTF-16 announces itself. A few names are too little to guess others by."""
    encoding = "utf-16" if content.startswith(_UTF_16_MARKS) else "utf-8"
    advice = _("This is not UTF-8 text. Save the file again with the encoding UTF-8.")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise _fault(content[: error.start].decode(encoding, "replace").count("\n") + 1, advice) from error
    if "\0" in text:
        raise _fault(text.count("\n", 0, text.index("\0")) + 1, advice)
    return text


def _parse(lines: list[str]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        number = int(place[1]) if place else _first_unreadable(lines)
        is_repeat = str(error).startswith(("Cannot", "Duplicate"))
    except RecursionError:
        number, is_repeat = _first_unreadable(lines), False
    line = lines[number - 1].strip(" \t")
    raise _fault(number, f"“{_shortened(line)}”: {_advice(line, is_repeat=is_repeat)}")


def _advice(line: str, *, is_repeat: bool) -> str:
    if is_repeat:
        return _("This is given twice.")
    outside_quotes = re.sub(r'"[^"]*"|#.*', "", line)
    if any(unicodedata.category(c) in ("Zs", "Cf", "Cc") and c not in " \t" for c in outside_quotes):
        return _("This holds an invisible character. Type the line again.")
    return _('Write key = value, with text in straight quotes (") and numbers without commas.')


def _first_unreadable(lines: list[str]) -> int:
    """Returns the line on which a string, list or table was opened and never closed."""
    return next((number for number, line in enumerate(lines, 1) if _alone(line) is None), len(lines))


def _line_of(path: str, lines: list[str]) -> int:
    """Finds the line that sets the path, or the longest part of it, since tomllib keeps no positions."""
    best_line, best_length = 1, 0
    section = ""
    for number, line in enumerate(lines, 1):
        # A value that runs over several lines cannot be read alone, but its key can.
        paths = list(_paths(_alone(line) or _alone(line.partition("=")[0] + "= 0") or {}))
        if paths and line.lstrip().startswith("["):
            section = paths[-1]
        else:
            paths = [section + given for given in paths]
        length = max((len(given) for given in paths if f"{path}.".startswith(given)), default=0)
        if length > best_length:
            best_line, best_length = number, length
    return best_line


def _alone(line: str) -> dict[str, Any] | None:
    with suppress(tomllib.TOMLDecodeError, RecursionError):
        return tomllib.loads(line)
    return None


def _paths(document: Mapping[str, Any], depth: int = 4) -> Iterator[str]:
    """Yields each key's dotted path, parents first. No ruleset has a path deeper than four."""
    for key, value in document.items():
        yield f"{key}."
        if isinstance(value, Mapping) and depth > 1:
            yield from (f"{key}.{rest}" for rest in _paths(value, depth - 1))


def _shortened(text: str) -> str:
    return Truncator("".join(c if c.isprintable() else "□" for c in text)).chars(MAX_QUOTED_CHARACTERS)


def _fault(line: int, cause: str, *, code: str = "bad_file") -> Refusal:
    detail = _("Line %(line)d: %(cause)s") % {"line": line, "cause": cause}
    return Refusal(detail, code=code, field="file", line=line)
