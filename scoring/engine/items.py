"""What an item is: a thing in a hand that is worth points or fan. `catalogue/` lists them."""

from dataclasses import dataclass, field
from enum import StrEnum

from .tiles.reading import Detector
from .traits import NOTHING, Traits, are_possible


class Kind(StrEnum):
    SET = "set"
    PAIR = "pair"
    FLOWER = "flower"
    AUTOMATIC = "automatic"
    YAKU = "yaku"
    LIMIT_HAND = "limit_hand"


@dataclass(frozen=True, slots=True)
class Name:
    en: str
    ko: str

    def in_language(self, language: str) -> str:
        return self.ko if language.startswith("ko") else self.en


@dataclass(frozen=True, slots=True)
class Item:
    key: str
    name: Name
    kind: Kind
    points: int = 0
    fan: int = 0
    winner_only: bool = False
    max_count: int = 1
    picture: str = ""
    """A few tiles that illustrate the item."""
    has: Traits = NOTHING
    """Every hand that earns it has all of these."""
    lacks: Traits = NOTHING
    """No hand that earns it has any of these."""
    find: Detector | None = field(default=None, compare=False, repr=False)
    """Finds the groups that earn it in a hand with the right traits. A house's own item has no detector."""
    never_with: tuple[str, ...] = ()
    """Items that it excludes although their traits agree. Only one of the two need name the other."""
    extra: bool = False
    """Tiles cannot show it, so players must say so."""

    @property
    def is_on(self) -> bool:
        return bool(self.points or self.fan)

    def excludes(self, other: "Item") -> bool:
        is_named = other.key in self.never_with or self.key in other.never_with
        return is_named or not are_possible(self.has | other.has, self.lacks | other.lacks)
