"""A trait is one simple fact about a hand. An item's hand has some traits, and lacks others.

That serves twice: the tile reader passes over the patterns that a hand's traits rule out, and two claimed
items exclude each other if one has a trait that the other lacks.
"""

from enum import IntEnum, auto
from functools import cache

Traits = int
"""Several traits, joined by `|`."""

NOTHING: Traits = 0


class Trait(IntEnum):
    """Each trait is one bit. This is not a `Flag`, whose operators are far slower than an integer's."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return 1 << count

    # Tiles
    CHARACTERS = auto()
    DOTS = auto()
    BAMBOO = auto()
    SUIT = auto()
    MIXED_SUITS = auto()
    MINOR = auto()
    MAJOR = auto()
    TERMINAL = auto()
    HONOUR = auto()
    DRAGON = auto()
    WIND = auto()
    FLOWER = auto()
    # Groups
    CHOW = auto()
    PUNG = auto()
    KONG = auto()
    SET = auto()
    OPEN_SET = auto()
    CLOSED_SET = auto()
    MINOR_SET = auto()
    MAJOR_SET = auto()
    DRAGON_SET = auto()
    WIND_SET = auto()
    PAIR = auto()
    DRAGON_PAIR = auto()
    WIND_PAIR = auto()
    # The win
    OPEN_MELD = auto()
    """Laid on the table. A pung that a ron completes is an open set, but no open meld."""
    PAIR_WAIT = auto()
    ONLY_TILE = auto()
    TSUMO = auto()
    RON = auto()
    OFF_EAST = auto()
    """A ron on East's discard."""
    EAST = auto()
    NOT_EAST = auto()
    KNIT = auto()
    """One number in two or three suits, which is a group only in a special shape."""
    SPECIAL_SHAPE = auto()
    # How many
    TWO_CHOWS = auto()
    THREE_CHOWS = auto()
    TWO_SETS = auto()
    THREE_SETS = auto()


SUITS: Traits = Trait.CHARACTERS | Trait.DOTS | Trait.BAMBOO
OF_GROUPS: Traits = sum(t for t in Trait if t <= Trait.OPEN_MELD) & ~(Trait.MIXED_SUITS | Trait.FLOWER)
"""The traits that a hand has only if one of its groups has them."""

_IMPLIES: dict[Trait, Traits] = {
    Trait.CHARACTERS: Trait.SUIT,
    Trait.DOTS: Trait.SUIT,
    Trait.BAMBOO: Trait.SUIT,
    Trait.MIXED_SUITS: Trait.SUIT,
    Trait.MINOR: Trait.SUIT,
    Trait.TERMINAL: Trait.SUIT | Trait.MAJOR,
    Trait.HONOUR: Trait.MAJOR,
    Trait.DRAGON: Trait.HONOUR,
    Trait.WIND: Trait.HONOUR,
    Trait.CHOW: Trait.MINOR,
    Trait.PUNG: Trait.SET,
    Trait.KONG: Trait.SET,
    Trait.OPEN_SET: Trait.SET,
    Trait.CLOSED_SET: Trait.SET,
    Trait.MINOR_SET: Trait.SET | Trait.MINOR,
    Trait.MAJOR_SET: Trait.SET | Trait.MAJOR,
    Trait.DRAGON_SET: Trait.MAJOR_SET | Trait.DRAGON,
    Trait.WIND_SET: Trait.MAJOR_SET | Trait.WIND,
    Trait.DRAGON_PAIR: Trait.PAIR | Trait.DRAGON,
    Trait.WIND_PAIR: Trait.PAIR | Trait.WIND,
    Trait.OFF_EAST: Trait.RON | Trait.NOT_EAST,
    Trait.TWO_CHOWS: Trait.CHOW,
    Trait.THREE_CHOWS: Trait.TWO_CHOWS,
    Trait.TWO_SETS: Trait.SET,
    Trait.THREE_SETS: Trait.TWO_SETS,
}
_OPPOSITES = (
    Trait.TSUMO | Trait.RON,
    Trait.EAST | Trait.NOT_EAST,
    Trait.THREE_CHOWS | Trait.TWO_SETS,
    Trait.TWO_CHOWS | Trait.THREE_SETS,
)


def how_many(*, chows: int, sets: int) -> Traits:
    reached = {
        Trait.TWO_CHOWS: chows >= 2,
        Trait.THREE_CHOWS: chows >= 3,
        Trait.TWO_SETS: sets >= 2,
        Trait.THREE_SETS: sets >= 3,
    }
    return sum(trait for trait, is_reached in reached.items() if is_reached)


@cache
def implied(traits: Traits) -> Traits:
    """These traits and all that follow from them: a dragon is an honour, and so a major tile."""
    more = traits
    for trait, consequences in _IMPLIES.items():
        if traits & trait:
            more |= consequences
    return traits if more == traits else implied(more)


def are_possible(has: Traits, lacks: Traits) -> bool:
    """Whether one hand could have all of the first and none of the second."""
    has = implied(has)
    return not has & lacks and all(has & both != both for both in _OPPOSITES)
