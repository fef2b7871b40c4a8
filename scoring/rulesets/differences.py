"""How two drafts differ: in words for staff, and as changes that can be made again on a newer version."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.engine.items import Item, Name
from scoring.engine.rules import BUILT_IN
from scoring.engine.settings import SETTING_KEYS
from scoring.wording.names import item_name

from .drafts import Draft
from .words import SETTINGS, item_terms, item_value, setting_value


class Difference(NamedTuple):
    subject: str
    before: str
    after: str


def differences(old: Draft, new: Draft) -> list[Difference]:
    return [*_renaming(_("Name"), old.name, new.name), *_settings(old, new), *_items(old, new)]


def changes_between(old: Draft, new: Draft) -> dict[str, Any]:
    """Returns the smallest set of changes with which `apply_changes` turns the one draft into the other."""
    return _changed(_as_changes(old), _as_changes(new))


def _settings(old: Draft, new: Draft) -> Iterator[Difference]:
    for key in SETTING_KEYS:
        before, after = getattr(old.rules.settings, key), getattr(new.rules.settings, key)
        if before != after:
            yield Difference(str(SETTINGS[key].label), setting_value(key, before), setting_value(key, after))


def _items(old: Draft, new: Draft) -> Iterator[Difference]:
    for key, item in {**old.rules.items, **new.rules.items}.items():
        before, after = old.rules.items.get(key), new.rules.items.get(key)
        if before == after:
            continue
        if before and after:
            subject = _("The name of “%(item)s”") % {"item": item_name(before)}
            yield from _renaming(subject, before.name, after.name)
        if _worth(before) != _worth(after):
            yield Difference(item_name(item), _worth(before), _worth(after))


def _renaming(subject: str, before: Name, after: Name) -> Iterator[Difference]:
    if before != after:
        yield Difference(subject, f"{before.en} / {before.ko}", f"{after.en} / {after.ko}")


def _worth(item: Item | None) -> str:
    if item is None:
        return _("Not in these rules")
    return item_value(item) if item.key in BUILT_IN else f"{item_value(item)} ({item_terms(item)})"


def _as_changes(draft: Draft) -> dict[str, Any]:
    items = draft.rules.to_document()["items"]
    own = {key: item | item.pop("house") for key, item in items.items() if key not in BUILT_IN}
    return {
        "name": asdict(draft.name),
        "settings": asdict(draft.rules.settings),
        "items": {key: items[key] for key in BUILT_IN},
        "house_items": own,
    }


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if key not in old:
            changes[key] = value
        elif value != old[key]:
            changes[key] = _changed(old[key], value) if isinstance(value, dict) else value
    return changes
