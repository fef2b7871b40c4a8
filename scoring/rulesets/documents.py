"""Turns rules into the documents that the API serves and the tablet's engine reads."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import get_language, override

from scoring.engine.items import Item, Kind, Name
from scoring.engine.rules import Rules
from scoring.engine.traits import Trait, implied
from scoring.wording.meanings import item_meaning

NEEDS = {
    trait.name.lower(): trait
    for trait in (Trait.TSUMO, Trait.RON, Trait.EAST, Trait.NOT_EAST, Trait.OFF_EAST)
}
GROUPS = {
    trait.name.lower(): trait
    for trait in (
        Trait.MINOR_SET,
        Trait.MAJOR_SET,
        Trait.DRAGON_SET,
        Trait.WIND_SET,
        Trait.DRAGON_PAIR,
        Trait.WIND_PAIR,
    )
}


def describe_ruleset(key: str, name: Name, version: int) -> dict[str, Any]:
    return {"key": key, "name": name.in_language(get_language()), "version": version}


def describe_rules(rules: Rules, language: str) -> dict[str, Any]:
    with override(language):
        return asdict(rules.settings) | {
            "items": [_item(item, rules, language) for item in rules.items.values()]
        }


def name_items(result: dict[str, Any], rules: Rules) -> dict[str, Any]:
    """A deal's result, with each line of its breakdowns named in the active language."""
    language = get_language()

    def named(hand: dict[str, Any]) -> dict[str, Any]:
        lines = [
            {**line, "name": rules.items[line["key"]].name.in_language(language)} for line in hand["items"]
        ]
        return {**hand, "items": lines}

    return {**result, "hands": {seat: named(hand) for seat, hand in result["hands"].items()}}


def _item(item: Item, rules: Rules, language: str) -> dict[str, Any]:
    return {
        "key": item.key,
        "name": item.name.in_language(language),
        "kind": item.kind.value,
        "points": item.points,
        "fan": item.fan,
        "score": item.score,
        "fishing": item.fishing,
        "winner_only": item.winner_only,
        "max_count": item.max_count,
        "picture": item.picture,
        "meaning": "" if item.is_built_in else item_meaning(item),
        "extra": item.extra,
        "excludes": [
            other.key for other in rules.items.values() if other is not item and item.excludes(other)
        ],
        "needs": [word for word, trait in NEEDS.items() if implied(item.has) & trait],
        "replaces": list(item.replaces),
        "counts_as": _counts_as(item),
        "pattern": _pattern(item),
    }


def _counts_as(item: Item) -> str | None:
    if item.kind in (Kind.SET, Kind.PAIR):
        return next((word for word, trait in GROUPS.items() if item.has & trait), None)
    return "melds" if implied(item.has) & (Trait.CHOW | Trait.SET) else None


def _pattern(item: Item) -> dict[str, Any] | None:
    """Every table's first load carries these, so one that can neither score nor refuse a hand is left out."""
    pattern = item.pattern
    return pattern.to_document() if pattern and (item.is_on or item.extra or pattern.shape) else None
