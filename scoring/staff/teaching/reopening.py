"""Turns a pattern back into the choices that spell it, so that a taught item can be changed."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from scoring.engine.patterns.conditions import conditions_of
from scoring.engine.patterns.notation import OWN_WINDS, Choice, Part, Pattern, Word
from scoring.engine.tiles.notation import BAMBOO, CHARACTERS, DOTS, HONOURS, KINDS, Tile

from .choices import HONOUR_NAMES, NAMED, Choices, TileSet
from .options import LINKED
from .page_state import PageState
from .rows import FREE, SAME, Kind, Row, Rows, tiles_from

MAX_TRIES = 30

_SUIT_FOR = {"A": DOTS, "B": BAMBOO, "C": CHARACTERS, "": KINDS}
_KINDS = {"single": Kind.LOOSE, "pair": Kind.PAIR, "chow": Kind.CHOW, "kong": Kind.KONG}


def choices_for(pattern: Pattern) -> Choices | None:
    """None for a pattern from a file that says more than the page can, or says it another way."""
    rng = Random(0)  # noqa: S311
    # One row may take tiles that a later one needs, so the example is made again with other tiles.
    guesses = (_guess(pattern, rng) for _ in range(MAX_TRIES))
    return next((choices for choices in guesses if choices.to_document() == pattern.to_document()), None)


def _guess(pattern: Pattern, rng: Random) -> Choices:
    rows: Rows = ()
    for part in pattern.groups or pattern.shape:
        if part.form == "tiles":
            rows += tuple(_exact_rows(part))
        else:
            for copy in range(part.copies):
                rows += _next_row(part, copy, rows, pattern, rng)
    guess = Choices(
        rows,
        only=_tile_set(pattern.only),
        every_group=_tile_set(pattern.every_group),
        won_on=_tile_set(pattern.won_on),
        some=tuple(map(_tile_set, pattern.some)),
        without=tuple(part.text for part in pattern.without),
        won_in=pattern.won_in.text if pattern.won_in else "",
        when=pattern.when,
        flowers=tuple(" ".join(pattern.flowers).split()),
    )
    # Reading the page's address drops whatever its controls do not offer.
    return PageState.from_query(PageState(guess).to_query()).choices


def _exact_rows(part: Part) -> Iterator[Row]:
    for word in part.words:
        tiles = tuple(sorted(tile for tile in word.kinds if tile in _SUIT_FOR[word.suit]))
        yield replace(Row.of(Kind.LOOSE, tiles), suit=LINKED if word.suit else SAME)


def _next_row(part: Part, copy: int, rows: Rows, pattern: Pattern, rng: Random) -> Rows:
    """A group that the part asks for, if possible of tiles that the pattern allows and no other row has."""
    word, text, kind = part.words[0], part.text.split()[-1], _KINDS.get(part.form, Kind.PUNG)
    held, allowed = [tile for row in rows for tile in row.tiles], conditions_of(pattern).only

    def merit(tiles: tuple[Tile, ...]) -> tuple[bool, bool, bool]:
        # Pairs and single tiles are spelled as "different" unless two of the example's are alike.
        is_alike = any(row.tiles == tiles for row in rows[len(rows) - copy :])
        wants_alike = copy == 1 and not part.different and kind in (Kind.PAIR, Kind.LOOSE)
        return is_alike != wants_alike, not all(allowed[t] for t in tiles), any(t in held for t in tiles)

    groups = [tiles_from(kind, tile) for tile in _first_tiles(word, pattern)]
    if not (groups := [tiles for tiles in groups if tiles and set(tiles) <= set(word.kinds)]):
        return ()
    rng.shuffle(groups)
    row = Row.of(kind, min(groups, key=merit), part.exposure)
    form = FREE if part.form == "meld" else row.form if kind is Kind.LOOSE else part.form
    suit = LINKED if word.suit else "*" if text.endswith("*") else SAME
    return (replace(row, form=form, numbers=_numbers(part, row), suit=suit),)


def _first_tiles(word: Word, pattern: Pattern) -> list[Tile]:
    tiles = [tile for tile in word.kinds if tile in _SUIT_FOR[word.suit]]
    if not word.number:
        return tiles
    widest = max(other.step for other in pattern.words if other.number == word.number)
    lowest = max(0, min(1 if word.number == "x" else 4, 6 - widest))
    return [tile for tile in tiles if tile not in HONOURS and tile % len(DOTS) == lowest + word.step]


def _numbers(part: Part, row: Row) -> str:
    text = part.text.split()[-1]
    if text == part.form:
        return "any"
    if text in NAMED:
        return text
    digits = text[:-1]
    return part.words[0].number or (
        SAME if digits.isdigit() and len(digits) == len(set(row.tiles)) else digits
    )


def _tile_set(choice: Choice | None) -> TileSet:
    numbers = suits = ""
    honours: set[str] = set()
    for word in choice.text.split() if choice else ():
        if word in NAMED:
            honours |= {word} if word in OWN_WINDS else HONOUR_NAMES.get(word, set())
        elif word.endswith("z"):
            honours |= {f"{digit}z" for digit in word[:-1]}
        else:
            numbers, suits = "123456789" if word == "**" else word[:-1].strip("*"), suits + word[-1]
    return TileSet(numbers, suits or "*", frozenset(honours))
