"""What an item is: a thing in a hand that is worth points or fan. `catalogue.py` lists them."""

from dataclasses import dataclass
from enum import Flag, StrEnum, auto


class Kind(StrEnum):
    SET = "set"
    PAIR = "pair"
    FLOWER = "flower"
    AUTOMATIC = "automatic"
    YAKU = "yaku"
    LIMIT_HAND = "limit_hand"


class Trait(Flag):
    """Something that a hand shows. Two items exclude each other if one has what the other lacks."""

    CHOW = auto()
    SET = auto()
    PUNG = auto()
    OPEN_SET = auto()
    OPEN_KONG = auto()
    KONG = auto()
    MINOR_SET = auto()
    MAJOR_SET = auto()
    SCORING_PAIR = auto()
    MINOR = auto()
    MAJOR = auto()
    SUIT = auto()
    HONOUR = auto()
    DRAGON = auto()
    WIND = auto()
    TSUMO = auto()
    RON = auto()
    EAST = auto()
    NOT_EAST = auto()


NOTHING = Trait(0)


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
    """A few tiles that call it to mind."""
    has: Trait = NOTHING
    lacks: Trait = NOTHING
    never_with: tuple[str, ...] = ()
    """Exclusions that traits cannot tell. Naming one side is enough."""
    extra: bool = False
    """Tiles cannot show it, so players must say so."""

    @property
    def is_on(self) -> bool:
        return bool(self.points or self.fan)

    def excludes(self, other: "Item") -> bool:
        return bool(
            self.has & other.lacks
            or other.has & self.lacks
            or other.key in self.never_with
            or self.key in other.never_with
        )
