"""Every way to give a pattern's letters their values, as one bit each.

A condition comes down to the bindings under which it holds. So `&` joins two conditions for all bindings
at once, and the cost of matching hardly depends on how many letters a pattern has.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import permutations, product
from operator import and_, or_

from scoring.core.seats import SEATS, Seat

from ..tiles.groups import EVERY_GROUP, KNITS, SINGLES, Group
from ..tiles.hand import COPIES
from ..tiles.notation import KINDS, NUMBER_SUITS, WINDS, Tile
from ..traits import Trait, Traits
from .notation import OWN_WINDS, Part, Pattern, Word

Bindings = int
"""One bit for each binding that is still possible."""

_SUIT_SIZE = len(NUMBER_SUITS[0])
_OPEN = Trait.OPEN_SET | Trait.OPEN_MELD
_FORMS: dict[str, Traits] = {
    "chow": Trait.CHOW,
    "pung": Trait.PUNG,
    "kong": Trait.KONG,
    "set": Trait.SET,
    "meld": Trait.CHOW | Trait.SET,
    "pair": Trait.PAIR,
}


def any_of(bindings: Iterable[Bindings]) -> Bindings:
    return reduce(or_, bindings, 0)


def _exposure_of(group: Group) -> str:
    return "open" if group.traits & _OPEN else "closed"


class Letters:
    """The bindings of some letters. The seat's and the round's wind are letters that the deal decides."""

    def __init__(self, suits: str, numbers: str, winds: tuple[str, ...]) -> None:
        self.suits, self.winds = suits, winds
        values = (
            permutations(range(len(NUMBER_SUITS)), len(suits)),
            permutations(range(_SUIT_SIZE), len(numbers)),
            product(range(len(WINDS)), repeat=len(winds)),
        )
        self.every: Bindings = 0
        self._where: dict[tuple[str, int], Bindings] = defaultdict(int)
        for index, (of_suits, of_numbers, of_winds) in enumerate(product(*values)):
            self.every |= 1 << index
            for pair in zip((*suits, *numbers, *winds), (*of_suits, *of_numbers, *of_winds), strict=True):
                self._where[pair] |= 1 << index
        self.by_winds = {winds: self._in_deal(*winds) for winds in product(SEATS, SEATS)}
        """By the seat and the round wind."""

    def _in_deal(self, *winds: Seat) -> Bindings:
        named = (pair for pair in zip(OWN_WINDS, winds, strict=True) if pair[0] in self.winds)
        return reduce(and_, (self._where[name, wind.position] for name, wind in named), self.every)

    def of_word(self, word: Word, tile: Tile) -> Bindings:
        if tile not in word.kinds:
            return 0
        suit, number = divmod(tile, _SUIT_SIZE)
        values = ((word.suit, suit), (word.number, number - word.step), (word.wind, number))
        return reduce(and_, (self._where.get(pair, 0) for pair in values if pair[0]), self.every)

    def by_tile(self, words: Sequence[Word]) -> list[Bindings]:
        found = [0] * len(KINDS)
        for word in words:
            for tile in word.kinds:
                found[tile] |= self.of_word(word, tile)
        return found

    def by_group(self, part: Part) -> dict[Group, Bindings]:
        """The groups that the part asks for, each with the bindings under which it does."""
        if part.form == "knit":
            found = {
                knit: self._of_knit(part.words, knit) for knit in KNITS if len(knit.tiles) == len(part.words)
            }
        elif part.form == "single":
            found = dict(zip(SINGLES, self.by_tile(part.words), strict=False))
        else:
            # A letter gives a chow's first number, while digits must cover all three of its tiles.
            by_letter = self.by_tile([word for word in part.words if word.number])
            by_digits = self.by_tile([word for word in part.words if not word.number])
            found = {
                group: by_letter[group.tiles[0]] | reduce(and_, map(by_digits.__getitem__, group.tiles))
                for group in EVERY_GROUP
                if group.traits & _FORMS[part.form] and part.exposure in ("", _exposure_of(group))
            }
        return {group: fit for group, fit in found.items() if fit}

    def _of_knit(self, words: Sequence[Word], knit: Group) -> Bindings:
        return any_of(reduce(and_, map(self.of_word, words, order)) for order in permutations(knit.tiles))

    def exact_tiles(self, words: Sequence[Word]) -> list[tuple[Bindings, tuple[Tile, ...]]]:
        """The tiles that these words spell out, for each way to choose the suits."""
        spelled = []
        for suits in permutations(range(len(NUMBER_SUITS)), len(self.suits)):
            chosen = dict(zip(self.suits, suits, strict=True))
            tiles = sorted(
                tile
                for word in words
                for tile in word.kinds
                if not word.suit or tile in NUMBER_SUITS[chosen[word.suit]]
            )
            if all(tiles.count(tile) <= COPIES for tile in tiles):
                spelled.append(
                    (reduce(and_, map(self._where.__getitem__, chosen.items()), self.every), tuple(tiles))
                )
        return spelled


_letters = cache(Letters)


def letters_of(pattern: Pattern) -> Letters:
    words = list(pattern.words)
    return _letters(
        "".join(sorted({word.suit for word in words})),
        "".join(sorted({word.number for word in words})),
        tuple(sorted({word.wind for word in words if word.wind})),
    )
