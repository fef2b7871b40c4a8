"""How two drafts differ: in words for staff, and as changes that can be made again on a newer version."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.engine.item_checks import VALUES
from scoring.engine.items import Item, Name
from scoring.engine.rules import Rules
from scoring.engine.settings import SETTING_KEYS
from scoring.wording.meanings import item_meaning
from scoring.wording.names import item_name

from .drafts import Draft
from .words import SETTINGS, item_terms, item_value, setting_value


class Difference(NamedTuple):
    subject: str
    before: str
    after: str


class _Whole(dict[str, Any]):
    """A table that a change replaces whole, such as a pattern."""


def differences(old: Draft, new: Draft) -> list[Difference]:
    return [*_renaming(_("Name"), old.name, new.name), *_settings(old, new), *_items(old, new)]


def changes_between(old: Draft, new: Draft) -> dict[str, Any]:
    """Returns the smallest set of changes with which `apply_changes` turns the one draft into the other."""
    changes = _changed(_as_changes(old), _as_changes(new))
    if "items" in changes:
        # A built-in item comes and goes only as a house item gives up its key, or takes it.
        changes["items"] = {
            key: item for key, item in changes["items"].items() if item and old.rules.items[key].is_built_in
        }
    return changes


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
        named = {"item": item_name(item)}
        if after and (before.pattern if before else None) != after.pattern:
            yield Difference(_("What earns “%(item)s”") % named, _earned_by(before), _earned_by(after))
        if after and (before.replaces if before else ()) != after.replaces:
            subject = _("What “%(item)s” replaces") % named
            yield Difference(subject, _replaced(before, old.rules), _replaced(after, new.rules))


def _renaming(subject: str, before: Name, after: Name) -> Iterator[Difference]:
    if before != after:
        yield Difference(subject, f"{before.en} / {before.ko}", f"{after.en} / {after.ko}")


def _worth(item: Item | None) -> str:
    if item is None:
        return _("Not in these rules")
    return item_value(item) if item.is_built_in else f"{item_value(item)} ({item_terms(item)})"


def _earned_by(item: Item | None) -> str:
    if item is None:
        return _("Not in these rules")
    return item_meaning(item) or _("Players tick it")


def _replaced(item: Item | None, rules: Rules) -> str:
    return ", ".join(item_name(rules.items[key]) for key in (item.replaces if item else ())) or _("Nothing")


def _item_as_changes(item: Item) -> dict[str, Any]:
    changes = {key: getattr(item, key) for key in VALUES}
    changes |= {"name": asdict(item.name), "replaces": list(item.replaces)}
    if item.is_built_in:
        return changes
    pattern = item.pattern and _Whole(item.pattern.to_document())
    return changes | {"winner_only": item.winner_only, "max_count": item.max_count, "pattern": pattern}


def _as_changes(draft: Draft) -> dict[str, Any]:
    items = draft.rules.items.items()
    return {
        "name": asdict(draft.name),
        "settings": asdict(draft.rules.settings),
        "items": {key: _item_as_changes(item) for key, item in items if item.is_built_in},
        "house_items": {key: _item_as_changes(item) for key, item in items if not item.is_built_in},
    }


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if key not in old:
            changes[key] = value
        elif value != old[key]:
            changes[key] = _changed(old[key], value) if type(value) is dict else value
    return changes
