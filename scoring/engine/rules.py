"""A whole set of rules, and the plain document in which it is stored and overridden."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Self

from .catalogue import CATALOGUE
from .errors import InvalidRulesError
from .item_checks import ITEM_RANGES as ITEM_RANGES
from .item_checks import VALUES, check_items
from .items import Item, Kind, Name
from .max_fan import most_fan
from .patterns.conditions import conditions_of
from .patterns.matching import detector_of
from .patterns.notation import Pattern
from .patterns.special_shapes import SpecialShape, special_shape
from .settings import SETTING_KEYS, RonPaidBy, Rounding, Settings
from .tiles.reading import Detector
from .traits import Trait, Traits

BUILT_IN = {item.key: item for item in CATALOGUE}
_OUTLINE: Traits = (
    (Trait.CHOW | Trait.TWO_CHOWS | Trait.THREE_CHOWS | Trait.SET | Trait.TWO_SETS | Trait.THREE_SETS)
    | (Trait.KONG | Trait.WIND | Trait.DRAGON | Trait.MIXED_SUITS | Trait.FLOWER | Trait.SPECIAL_SHAPE)
    | (Trait.OPEN_MELD | Trait.PAIR_WAIT | Trait.MINOR_SET | Trait.MAJOR_SET)
)

Document = Mapping[str, Any]
Search = tuple[Traits, Traits, Item, Detector]
"""How to look for an item: the traits to test, those of them that must be present, and the detector."""


@dataclass(frozen=True)
class Rules:
    settings: Settings
    items: Mapping[str, Item]

    def __post_init__(self) -> None:
        check_items(self.items, lambda item: f"values.{item.key}")

    @cached_property
    def limit_hands(self) -> frozenset[str]:
        return frozenset(key for key, item in self.items.items() if item.kind is Kind.LIMIT_HAND)

    @cached_property
    def replacements(self) -> dict[str, tuple[str, ...]]:
        return {key: item.replaces for key, item in self.items.items() if item.replaces}

    @cached_property
    def has_fishing(self) -> bool:
        return any(item.fishing for item in self.items.values())

    @cached_property
    def special_shapes(self) -> tuple[SpecialShape, ...]:
        patterns = (item.pattern for item in self.items.values() if item.is_on)
        return tuple(special_shape(pattern) for pattern in patterns if pattern and pattern.shape)

    @cached_property
    def searches(self) -> tuple[Search, ...]:
        """One for each item that tiles can show."""
        items = (item for item in self.items.values() if item.is_on and not item.extra)
        return tuple(filter(None, map(search_for, items)))

    def searches_for(self, traits: Traits) -> tuple[Search, ...]:
        """Those that a reading's outline does not rule out. Outlines are few, so each is remembered."""
        outline = traits & _OUTLINE
        if (found := self._searches_by_outline.get(outline)) is None:
            found = tuple(each for each in self.searches if outline & each[0] == each[1] & _OUTLINE)
            self._searches_by_outline[outline] = found
        return found

    @cached_property
    def _searches_by_outline(self) -> dict[Traits, tuple[Search, ...]]:
        return {}

    @cached_property
    def shown_by_tiles(self) -> tuple[tuple[Traits, Traits, Item], ...]:
        """Deprecated: `searches`, without their detectors."""
        return tuple((watched, has, item) for watched, has, item, _ in self.searches)

    def overridden(self, overrides: Document) -> Self:
        """Returns a copy with these settings changed. The key `values` changes items' values."""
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
        items = {key: item.switched_off() for key, item in BUILT_IN.items()}
        for key in sorted(document["items"]):
            if "house" in document["items"][key]:
                # A house may have taken the key before a built-in item did. Its own items come last.
                items.pop(key, None)
            items[key] = _item_from(key, document["items"][key])
        return cls(_changed(Settings(), document["settings"]), items)


def search_for(item: Item) -> Search | None:
    if item.pattern is None:
        return (item.has | item.lacks, item.has, item, item.find) if item.find else None
    conditions = conditions_of(item.pattern)
    return conditions.watched, conditions.wanted, item, detector_of(item.pattern)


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
    optional = {"score": item.score, "fishing": item.fishing, "replaces": list(item.replaces)}
    document |= {field: value for field, value in optional.items() if value}
    if item.is_built_in:
        return document
    pattern = {"pattern": item.pattern.to_document()} if item.pattern else {}
    return document | {"house": {"winner_only": item.winner_only, "max_count": item.max_count, **pattern}}


def _item_from(key: str, document: Document) -> Item:
    values = {field: document.get(field, 0) for field in VALUES}
    values |= {"name": Name(**document["name"]), "replaces": tuple(document.get("replaces", ()))}
    if "house" not in document:
        return replace(BUILT_IN[key], **values)
    house = dict(document["house"])
    pattern = Pattern.from_document(house.pop("pattern")) if "pattern" in house else None
    return Item(key, kind=Kind.YAKU, **values, **house).with_pattern(pattern)


SHANGHAI = Rules(Settings(), BUILT_IN)
