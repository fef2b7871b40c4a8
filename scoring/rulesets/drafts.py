"""Applies changes to rules that are not yet saved. Forms, files and the API all use `apply_changes`.

Changes have a ruleset file's shape: `name`, `settings`, `items` and `house_items`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.text import clean_line
from scoring.engine.catalogue.ready_made import READY_MADE
from scoring.engine.item_checks import ITEM_RANGES, VALUES, check_items
from scoring.engine.items import Item, Kind, Name
from scoring.engine.patterns.examples import check_pattern
from scoring.engine.patterns.notation import Pattern
from scoring.engine.rules import BUILT_IN, SHANGHAI, Rules, check_playable
from scoring.engine.settings import RANGES, SETTING_KEYS
from scoring.wording.refusals import MAX_QUOTED_CHARACTERS

from .refusals import engine_refusals
from .words import SETTINGS

MAX_NAME_LENGTH = 60
MAX_HOUSE_ITEMS = 30
MAX_SLOW_SHAPES = 3
MAX_REPLACED = 12
HOUSE_KEY = re.compile(r"[a-z][a-z0-9_]{0,49}")
LANGUAGES = ("en", "ko")
NO_NUMBER = "none"  # TOML has no null.

_NO_NAME = Name("", "")
_READY_MADE_KEYS = frozenset(item.key for item in READY_MADE)


class Draft(NamedTuple):
    name: Name
    rules: Rules


BLANK = Draft(_NO_NAME, SHANGHAI)
"""The rules that a ruleset file starts from: whatever the file leaves out keeps its value here."""


def house_items(rules: Rules) -> list[Item]:
    return [item for item in rules.items.values() if not item.is_built_in]


def apply_changes(draft: Draft, changes: Mapping[str, Any]) -> Draft:
    """Raises a refusal for the first error, with its path as the field. A null house item is removed."""
    _table(changes, "", keys=("name", "settings", "items", "house_items"))
    name = _name(changes.get("name", {}), "name", draft.name)
    items = dict(draft.rules.items)
    built_in = [key for key, item in items.items() if item.is_built_in]
    for key, change in _table(changes.get("items", {}), "items", keys=built_in).items():
        items[key] = _item(items[key], change, f"items.{key}")
    for key, change in _table(changes.get("house_items", {}), "house_items").items():
        _change_house_item(items, key, change)
    _check_names_differ(items.values())
    _check_slow_shapes(items.values(), changed=changes.get("house_items", {}))
    items = _in_order(items, removed=draft.rules.items.keys() - items.keys())
    with engine_refusals():
        check_items(items, _path_of)
    given = _table(changes.get("settings", {}), "settings", keys=SETTING_KEYS)
    settings = {key: _setting(key, value) for key, value in given.items()}
    with engine_refusals(rules_field="settings"):
        rules = Rules(draft.rules.settings, items).overridden(settings)
        check_playable(rules)
    return Draft(name, rules)


def _change_house_item(items: dict[str, Item], key: str, change: object) -> None:
    path = f"house_items.{key}"
    taken = key in items and items[key].is_built_in
    # Houses had their own items under such keys before the ready-made ones came.
    if taken and (items[key].is_on or key not in _READY_MADE_KEYS):
        text = _("“%(key)s” is a built-in item. Change it under “items”.")
        raise Refusal(text % {"key": key}, code="built_in_item", field=path)
    if not HOUSE_KEY.fullmatch(key):
        text = _("An item's key is up to 50 small letters, digits and _, beginning with a letter.")
        raise Refusal(text, code="bad_key", field=path)
    if taken:
        del items[key]
    if change is None:
        items.pop(key, None)
        return
    new = Item(key, _NO_NAME, Kind.YAKU, winner_only=True, extra=True)
    items[key] = _item(items.get(key, new), change, path)
    if sum(not item.is_built_in for item in items.values()) > MAX_HOUSE_ITEMS:
        text = _("A ruleset can have at most %(most)d items of its own.")
        raise Refusal(text % {"most": MAX_HOUSE_ITEMS}, code="too_many_items", field=path)


def _in_order(items: Mapping[str, Item], removed: Collection[str]) -> dict[str, Item]:
    """Built-in items come first, and return when their key is freed. Nothing replaces a removed item."""
    built_in = {key: items.get(key, item) for key, item in BUILT_IN.items()}
    ordered = {key: item for key, item in built_in.items() if item.is_built_in} | dict(items)
    return {
        key: replace(item, replaces=tuple(other for other in item.replaces if other not in removed))
        for key, item in ordered.items()
    }


def _path_of(item: Item) -> str:
    return f"{'items' if item.is_built_in else 'house_items'}.{item.key}"


def _item(item: Item, change: object, path: str) -> Item:
    own = () if item.is_built_in else ("winner_only", "max_count", "pattern")
    given = _table(change, path, keys=("name", *VALUES, "replaces", *own))
    values: dict[str, Any] = {
        key: _number(given[key], f"{path}.{key}", *ITEM_RANGES[key]) for key in ITEM_RANGES if key in given
    }
    if "winner_only" in given:
        values["winner_only"] = _yes_or_no(given["winner_only"], f"{path}.winner_only")
    if "replaces" in given:
        values["replaces"] = _keys(given["replaces"], f"{path}.replaces")
    if "pattern" in given:
        item = item.with_pattern(_pattern(given["pattern"], f"{path}.pattern"))
    return replace(item, name=_name(given.get("name", {}), f"{path}.name", item.name), **values)


def _pattern(document: object, path: str) -> Pattern | None:
    if document is None:
        return None
    with engine_refusals():
        pattern = Pattern.from_document(document, path)
        check_pattern(pattern, path)
    return pattern


def _keys(value: object, path: str) -> tuple[str, ...]:
    if (
        not isinstance(value, list)
        or len(value) > MAX_REPLACED
        or not all(isinstance(key, str) for key in value)
    ):
        text = _("Must be a list in square brackets, of at most %(most)d items' keys in quotes.")
        raise Refusal(text % {"most": MAX_REPLACED}, code="wrong_type", field=path)
    return tuple(dict.fromkeys(value))


def _check_names_differ(items: Collection[Item]) -> None:
    """Refuses two items with one name, and reports the error on the item that staff named."""
    for language in LANGUAGES:
        seen = set()
        for item in sorted((item for item in items if item.is_on), key=_is_named_by_staff):
            name = item.name.in_language(language)
            if name.casefold() in seen:
                path = f"{_path_of(item)}.name.{language}"
                text = _("Another item is already called “%(name)s”.")
                raise Refusal(text % {"name": name}, code="name_taken", field=path)
            seen.add(name.casefold())


def _check_slow_shapes(items: Collection[Item], changed: Collection[str]) -> None:
    """Those that are off count too, since a table can switch them on."""
    slow = [item for item in items if not item.is_built_in and item.pattern and item.pattern.is_slow]
    if len(slow) > MAX_SLOW_SHAPES:
        last = max(reversed(slow), key=lambda item: item.key in changed)
        text = _(
            "A special hand with this many groups that can vary is slow to check. "
            "A ruleset can have at most %(most)d of them."
        ) % {"most": MAX_SLOW_SHAPES}
        raise Refusal(text, code="too_many_slow_shapes", field=f"{_path_of(last)}.pattern")


def _is_named_by_staff(item: Item) -> bool:
    return not item.is_built_in or item.name != BUILT_IN[item.key].name


def _setting(key: str, value: object) -> object:
    path, words = f"settings.{key}", SETTINGS[key].values
    if key in RANGES:
        return None if None in words and value in (None, NO_NUMBER) else _number(value, path, *RANGES[key])
    if not words:
        return _yes_or_no(value, path)
    if not isinstance(value, str) or value not in words:
        choices = ", ".join(f'"{choice}"' for choice in words)
        raise Refusal(_("Must be one of %(choices)s.") % {"choices": choices}, code="wrong_type", field=path)
    return value


def _name(value: object, path: str, present: Name) -> Name:
    """A new ruleset or item that is named in only one language gets that name in both."""
    names = {}
    for language, text in _table(value, path, keys=LANGUAGES).items():
        if not isinstance(text, str):
            raise Refusal(_("Must be text, in quotes."), code="wrong_type", field=f"{path}.{language}")
        names[language] = clean_line(text, field=f"{path}.{language}", max_length=MAX_NAME_LENGTH)
    en, ko = names.get("en", present.en), names.get("ko", present.ko)
    if not (en or ko):
        text = _("A name is missing. Give it like this: %(example)s")
        raise Refusal(text % {"example": 'name = { en = "…", ko = "…" }'}, code="required", field=path)
    return Name(en or ko, ko or en)


def _number(value: object, path: str, least: int, most: int) -> int:
    if type(value) is not int:
        raise Refusal(_("Must be a whole number, without quotes."), code="wrong_type", field=path)
    if not least <= value <= most:
        text = _("Must be from %(least)s to %(most)s.") % {"least": f"{least:,}", "most": f"{most:,}"}
        raise Refusal(text, code="out_of_range", field=path)
    return value


def _yes_or_no(value: object, path: str) -> bool:
    if not isinstance(value, bool):
        raise Refusal(_("Must be true or false, without quotes."), code="wrong_type", field=path)
    return value


def _table(value: object, path: str, *, keys: Collection[str] | None = None) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        text = _("Must list its parts in braces, as { key = value }.")
        raise Refusal(text, code="wrong_type", field=path)
    for key in value:
        if keys is not None and key not in keys:
            raise Refusal(_unknown(key, keys), code="unknown_field", field=f"{path}.{key}" if path else key)
    return value


def _unknown(key: str, known: Collection[str]) -> str:
    quoted = Truncator(key).chars(MAX_QUOTED_CHARACTERS)
    if close := get_close_matches(quoted.lower(), known, n=1):
        return _("There is no “%(key)s” here. Is “%(close)s” meant?") % {"key": quoted, "close": close[0]}
    return _("There is no “%(key)s” here.") % {"key": quoted}
