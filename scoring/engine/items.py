"""What an item is: a thing in a hand that is worth points or fan. `catalogue/` lists them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from .patterns.conditions import conditions_of
from .patterns.notation import Pattern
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
    """Every hand that earns it has all of these, which limits what can be claimed beside it."""
    lacks: Traits = NOTHING
    """No hand that earns it has any of these."""
    find: Detector | None = field(default=None, compare=False, repr=False)
    """Deprecated: code that finds an item with no pattern, in a hand with the right traits."""
    never_with: tuple[str, ...] = ()
    """Items that it excludes although their traits agree. Only one of the two need name the other."""
    extra: bool = False
    """Tiles cannot show it, so players must say so."""
    pattern: Pattern | None = None
    """What earns it. For an extra, this is what the tiles must not contradict."""
    score: int = 0
    """A winner who has it scores at least this."""
    fishing: int = 0
    """A loser who is one tile short of a win with it scores at least this."""
    replaces: tuple[str, ...] = ()
    """A hand that has it earns nothing for the items with these keys."""
    is_built_in: bool = False

    @property
    def is_on(self) -> bool:
        return bool(self.points or self.fan or self.score or self.fishing)

    def switched_off(self) -> Self:
        return replace(self, points=0, fan=0, score=0, fishing=0, replaces=())

    def with_pattern(self, pattern: Pattern | None) -> Self:
        """A house's item that is found by this pattern or, with none, ticked by the players."""
        if pattern is None:
            return replace(self, pattern=None, extra=True, has=NOTHING, lacks=NOTHING)
        conditions = conditions_of(pattern)
        return replace(self, pattern=pattern, extra=False, has=conditions.has, lacks=conditions.lacks)

    def excludes(self, other: "Item") -> bool:
        is_named = other.key in self.never_with or self.key in other.never_with
        return is_named or not are_possible(self.has | other.has, self.lacks | other.lacks)
