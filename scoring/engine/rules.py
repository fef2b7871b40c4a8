"""A whole set of rules, and the plain document in which it is stored and overridden."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Self

from .catalogue import CATALOGUE
from .errors import InvalidRulesError
from .items import Item, Kind, Name
from .max_fan import most_fan
from .settings import MAX_TYPED_FAN, MAX_TYPED_POINTS, SETTING_KEYS, RonPaidBy, Rounding, Settings
from .traits import Traits

BUILT_IN = {item.key: item for item in CATALOGUE}
ITEM_RANGES = {"points": (0, MAX_TYPED_POINTS), "fan": (0, MAX_TYPED_FAN), "max_count": (1, 8)}

Document = Mapping[str, Any]


@dataclass(frozen=True)
class Rules:
    settings: Settings
    items: Mapping[str, Item]

    def __post_init__(self) -> None:
        for item in self.items.values():
            for field, (least, most) in ITEM_RANGES.items():
                if not least <= getattr(item, field) <= most:
                    path = f"values.{item.key}.{field}"
                    raise InvalidRulesError("out_of_range", path, least=least, most=most)

    @cached_property
    def limit_hands(self) -> frozenset[str]:
        return frozenset(key for key, item in self.items.items() if item.kind is Kind.LIMIT_HAND)

    @cached_property
    def shown_by_tiles(self) -> tuple[tuple[Traits, Traits, Item], ...]:
        """For each item that tiles can show: the traits to test, those that must be present, and the item."""
        items = (item for item in self.items.values() if item.is_on and not item.extra)
        return tuple((item.has | item.lacks, item.has, item) for item in items)

    def overridden(self, overrides: Document) -> Self:
        """Returns a copy with these settings changed. The key `values` changes items' points or fan."""
        items = dict(self.items)
        for key, value in overrides.get("values", {}).items():
            if key not in items:
                raise InvalidRulesError("unknown_item", f"values.{key}", key=key)
            items[key] = replace(items[key], **value)
        return replace(self, settings=_changed(self.settings, overrides), items=items)

    def to_document(self) -> dict[str, Any]:
        return {
            "settings": asdict(self.settings),
            "items": {k: _item_document(i) for k, i in self.items.items()},
        }

    @classmethod
    def from_document(cls, document: Document) -> Self:
        """A built-in item that is newer than the document is off, so that stored rules never change."""
        items = {key: replace(item, points=0, fan=0) for key, item in BUILT_IN.items()}
        for key in sorted(document["items"]):
            items[key] = _item_from(key, document["items"][key])
        return cls(_changed(Settings(), document["settings"]), items)


def check_playable(rules: Rules) -> None:
    """Refuses rules under which no hand could win. Call it before saving them."""
    least = rules.settings.min_fan
    if least and least > (most := most_fan(rules.items.values())):
        raise InvalidRulesError("min_fan_out_of_reach", "min_fan", least=least, most=most)


def _changed(settings: Settings, changes: Document) -> Settings:
    values = {key: changes.get(key, getattr(settings, key)) for key in SETTING_KEYS}
    values["rounding"] = Rounding(values["rounding"])
    values["ron_paid_by"] = RonPaidBy(values["ron_paid_by"])
    return Settings(**values)


def _item_document(item: Item) -> dict[str, Any]:
    document = {"name": {"en": item.name.en, "ko": item.name.ko}, "points": item.points, "fan": item.fan}
    if item.key in BUILT_IN:
        return document
    return document | {"house": {"winner_only": item.winner_only, "max_count": item.max_count}}


def _item_from(key: str, document: Document) -> Item:
    name, points, fan = Name(**document["name"]), document["points"], document["fan"]
    if "house" in document:
        return Item(key, name, Kind.YAKU, points, fan, extra=True, **document["house"])
    return replace(BUILT_IN[key], name=name, points=points, fan=fan)


SHANGHAI = Rules(Settings(), BUILT_IN)
