"""Reads a pattern from the document in which a ruleset holds it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from math import prod
from typing import Any, NamedTuple, Self

from ..errors import InvalidRulesError
from ..tiles.notation import DRAGONS, HONOURS, KINDS, MAJORS, TERMINALS, TILES, WINDS, Tile
from ..tiles.shapes import MAX_MELDS

MAX_LINES = 8
MAX_LINE_LENGTH = 60
MAX_PAIRS = 7
MAX_LINES_OF_SINGLES = 3
MAX_LINES_WITH = {"knit": 3, "single": 5}
"""Almost any tile can start one of these, so each further part of such a shape multiplies the search."""
MAX_QUICK_SEARCH = 24
WINNING_HAND = 14

SUIT_LETTERS, NUMBER_LETTERS = "ABC", "xyw"
SUITED = range(HONOURS.start)
NAMED_TILES = {
    "any": KINDS,
    "suited": SUITED,
    "minor": tuple(tile for tile in SUITED if tile not in TERMINALS),
    "terminal": TERMINALS,
    "major": MAJORS,
    "honour": HONOURS,
    "wind": WINDS,
    "dragon": DRAGONS,
}
OWN_WINDS = ("seat_wind", "round_wind")
MELDS = ("chow", "pung", "kong", "set", "meld")
LOOSE = ("single", "knit", "tiles")
"""The parts that only a special shape has."""
CIRCUMSTANCES = ("concealed", "tsumo", "ron", "east", "off_east")
EXTRAS = ("loose_tile", "last_tile", "robbed_kong")
FACTS = (*CIRCUMSTANCES, "only_tile", "no_copy", *EXTRAS)

_WORD = re.compile(r"(?:([1-9]+)|\*|([xyw])(?:\+([1-8]))?)([mpszABC*])")
_EXACT_WORD = re.compile(r"[1-9]+[mpsABC]|[1-7]+z")
_FLOWER_WORD = re.compile(r"(?=[1-4])1?2?3?4?[ft]|own_flower|own_season")
_PART = re.compile(r"(?:([1-9][0-9]?) )?(different )?(?:(open|closed) )?([a-z]+)(?: (.+))?")


class Word(NamedTuple):
    """Some kinds of tile, which letters or the player's winds may narrow down."""

    kinds: tuple[Tile, ...]
    """A kind is listed as often as its digit is written."""
    suit: str = ""
    number: str = ""
    step: int = 0
    wind: str = ""


class Choice(NamedTuple):
    """The tiles that any of these words name."""

    text: str
    words: tuple[Word, ...]


class Part(NamedTuple):
    text: str
    form: str
    """One of `MELDS` or `LOOSE`, or "pair"."""
    words: tuple[Word, ...]
    copies: int = 1
    different: bool = False
    exposure: str = ""
    """Either "open" or "closed", if it matters."""

    @property
    def kinds(self) -> set[Tile]:
        return {tile for word in self.words for tile in word.kinds}

    @property
    def size(self) -> int:
        """How many tiles it asks for. A kong counts as three."""
        if self.form == "tiles":
            return sum(len(word.kinds) // (len(SUIT_LETTERS) if word.suit else 1) for word in self.words)
        return self.copies * {"single": 1, "pair": 2, "knit": len(self.words)}.get(self.form, 3)


@dataclass(frozen=True)
class Pattern:
    """A hand meets it if one reading meets every condition, under one binding."""

    groups: tuple[Part, ...] = ()
    """Each is a separate group of the hand."""
    shape: tuple[Part, ...] = ()
    """These are the whole hand, which is then a win."""
    without: tuple[Part, ...] = ()
    only: Choice | None = None
    some: tuple[Choice, ...] = ()
    """The hand has a tile of each."""
    every_group: Choice | None = None
    """Every group has one of these tiles."""
    waiting: Part | None = None
    """The thirteen concealed tiles before the winning tile."""
    won_on: Choice | None = None
    won_in: Part | None = None
    when: tuple[str, ...] = ()
    flowers: tuple[str, ...] = ()
    """The hand has all the flowers of one of these."""
    shows: str = ""
    """What the breakdown shows in place of the groups that were found."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Patterns are looked up for every reading, and hashing all their words is slow."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    @classmethod
    def from_document(cls, document: object, path: str = "pattern") -> Self:
        """Checks the notation and its limits. `examples.check_pattern` checks that a hand can meet it."""
        if not isinstance(document, Mapping):
            raise InvalidRulesError("pattern_not_a_table", path)
        pattern = cls(**{key: _condition(key, value, f"{path}.{key}") for key, value in document.items()})
        _check_letters(pattern, path)
        _check_groups(pattern, f"{path}.groups")
        if pattern.shape:
            _check_shape(pattern, f"{path}.shape")
        return pattern

    def to_document(self) -> dict[str, Any]:
        def written(value: Part | Choice | str) -> str:
            return value if isinstance(value, str) else value.text

        conditions = {key: getattr(self, key) for key in self.keys}
        return {k: list(map(written, v)) if k in _LISTS else written(v) for k, v in conditions.items()}

    @property
    def keys(self) -> list[str]:
        """The conditions that it has."""
        return [field.name for field in fields(self) if getattr(self, field.name)]

    @property
    def words(self) -> Iterator[Word]:
        singles = (self.only, self.every_group, self.waiting, self.won_on, self.won_in)
        for line in (*self.groups, *self.shape, *self.without, *self.some, *singles):
            yield from line.words if line else ()

    @property
    def extras(self) -> tuple[str, ...]:
        """The facts in `when` that players tick."""
        return tuple(fact for fact in EXTRAS if fact in self.when)

    @property
    def suits_a_loser(self) -> bool:
        """A loser need not show every tile, so nothing can be said of their whole hand."""
        return set(self.keys) <= {"groups", "flowers", "shows"}

    @property
    def is_slow(self) -> bool:
        """A search of a shape may meet any count of each part, from none to all, beside any of the others."""
        varying = (part for part in self.shape if part.form != "tiles" and len(part.kinds) > 1)
        return prod(part.copies + 1 for part in varying) > MAX_QUICK_SEARCH

    @property
    def is_countable(self) -> bool:
        """Whether it asks for one thing, which a hand could have several of."""
        if self.shows or (self.flowers and self.groups):
            return False
        if self.flowers:
            return not any(" " in line for line in self.flowers)
        return [part.copies for part in self.groups] == [1]


def melds_in(parts: tuple[Part, ...]) -> int:
    return sum(part.copies for part in parts if part.form in MELDS)


def pairs_in(parts: tuple[Part, ...]) -> int:
    return sum(part.copies for part in parts if part.form == "pair")


def _condition(key: str, value: object, path: str) -> Any:
    if key in _LINES:
        return _LINES[key](_line(value, path), path)
    if key not in _LISTS:
        raise InvalidRulesError("pattern_unknown_word", path, text=key, known=[*_LISTS, *_LINES])
    if not isinstance(value, list | tuple) or len(value) > MAX_LINES:
        raise InvalidRulesError("pattern_not_a_list", path, most=MAX_LINES)
    return tuple(_LISTS[key](_line(line, path), path) for line in value)


def _line(value: object, path: str) -> str:
    if not isinstance(value, str) or len(value) > MAX_LINE_LENGTH or not value.split():
        raise InvalidRulesError("pattern_not_a_line", path, most=MAX_LINE_LENGTH)
    return " ".join(value.split())


def _one_of(*known: str) -> Callable[[str, str], str]:
    def read(text: str, path: str) -> str:
        if text not in known:
            raise InvalidRulesError("pattern_unknown_word", path, text=text, known=list(known))
        return text

    return read


def _word(text: str, path: str) -> Word:
    if text in NAMED_TILES:
        return Word(tuple(NAMED_TILES[text]))
    if text in OWN_WINDS:
        return Word(tuple(WINDS), wind=text)
    found = _WORD.fullmatch(text)
    if not found or (found[4] == "z" and not _EXACT_WORD.fullmatch(text)):
        raise InvalidRulesError("pattern_unknown_tiles", path, text=text)
    digits, number, step, suit = found.groups("")
    suits = suit if suit.islower() else "mps"
    kinds = tuple(TILES[digit + each] for each in suits for digit in digits or "123456789")
    return Word(kinds, suit if suit in SUIT_LETTERS else "", number, int(step or 0))


def _choice(text: str, path: str) -> Choice:
    return Choice(text, tuple(_word(word, path) for word in text.split()))


def _exact_tiles(text: str, path: str) -> Part:
    for word in text.split():
        if not _EXACT_WORD.fullmatch(word):
            raise InvalidRulesError("pattern_inexact_tiles", path, text=word)
    return Part(text, "tiles", _choice(text, path).words)


def _waiting(text: str, path: str) -> Part:
    part = _exact_tiles(text, path)
    if part.size != WINNING_HAND - 1:
        raise InvalidRulesError("pattern_tile_count", path, count=part.size, needed=WINNING_HAND - 1)
    return part


def _part(text: str, path: str, forms: tuple[str, ...]) -> Part:
    found = _PART.fullmatch(text)
    if not found:
        raise InvalidRulesError("pattern_unknown_group", path, text=text)
    copies, different, exposure, form, tiles = found.groups("")
    _one_of(*forms)(form, path)
    if form == "tiles" and text.startswith("tiles "):
        return _exact_tiles(tiles, path)._replace(text=text)
    words = _choice(tiles or "any", path).words
    if form == "tiles" or (exposure and form not in MELDS) or (form == "knit" and len(words) not in (2, 3)):
        raise InvalidRulesError("pattern_unknown_group", path, text=text)
    return Part(text, form, words, int(copies or 1), bool(different), exposure)


def _group(text: str, path: str) -> Part:
    return _part(text, path, (*MELDS, "pair"))


def _one_group(text: str, path: str) -> Part:
    part = _group(text, path)
    if part.copies > 1:
        raise InvalidRulesError("pattern_unknown_group", path, text=text)
    return part


def _part_of_shape(text: str, path: str) -> Part:
    part = _part(text, path, (*MELDS, "pair", *LOOSE))
    if part.exposure:
        raise InvalidRulesError("pattern_beside_shape", path, text=part.exposure)
    return part


def _flowers(text: str, path: str) -> str:
    for word in text.split():
        if not _FLOWER_WORD.fullmatch(word):
            raise InvalidRulesError("pattern_unknown_flowers", path, text=word)
    return text


def _check_letters(pattern: Pattern, path: str) -> None:
    """Each letter, and each of the player's winds, multiplies the size of a pattern's tables."""
    words = list(pattern.words)
    if {word.number for word in words} >= set(NUMBER_LETTERS) and any(word.wind for word in words):
        raise InvalidRulesError("pattern_too_many_letters", path)


def _check_groups(pattern: Pattern, path: str) -> None:
    melds, pairs = melds_in(pattern.groups), pairs_in(pattern.groups)
    if melds > MAX_MELDS or pairs > (1 if melds else MAX_PAIRS):
        raise InvalidRulesError("pattern_too_many_groups", path, melds=melds, pairs=pairs)


def _check_shape(pattern: Pattern, path: str) -> None:
    others = [key for key in pattern.keys if key not in ("shape", "only", "some", "won_on", "when")]
    for text in (*others, *(fact for fact in pattern.when if fact not in CIRCUMSTANCES)):
        raise InvalidRulesError("pattern_beside_shape", path, text=text)
    if (count := sum(part.size for part in pattern.shape)) != WINNING_HAND:
        raise InvalidRulesError("pattern_tile_count", path, count=count, needed=WINNING_HAND)
    if sum(part.form == "single" for part in pattern.shape) > MAX_LINES_OF_SINGLES:
        raise InvalidRulesError("pattern_too_many_singles", path, most=MAX_LINES_OF_SINGLES)
    forms = [part.form for part in pattern.shape if part.form != "tiles"]
    for form, most in MAX_LINES_WITH.items():
        if form in forms and len(forms) > most:
            raise InvalidRulesError("pattern_too_loose", path, most=most)


_Reader = Callable[[str, str], Any]
_LISTS: dict[str, _Reader] = {
    "groups": _group,
    "shape": _part_of_shape,
    "without": _one_group,
    "some": _choice,
    "when": _one_of(*FACTS),
    "flowers": _flowers,
}
_LINES: dict[str, _Reader] = {
    "only": _choice,
    "every_group": _choice,
    "waiting": _waiting,
    "won_on": _choice,
    "won_in": _one_group,
    "shows": _one_of("hand", "winning_tile"),
}
