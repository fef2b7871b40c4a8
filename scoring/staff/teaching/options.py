"""What each control of the teaching page offers, in words. The first option is the one it opens with."""

from collections.abc import Mapping

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scoring.engine.patterns.notation import CIRCUMSTANCES
from scoring.engine.tiles.notation import FLOWERS, NAMES, SEASONS

from .rows import FREE, SAME, Kind, Row

Options = Mapping[str, StrOrPromise]

LINKED = "linked"
"""Any suit, but rows stay in one suit, or in different ones, as they are in the example."""

_ANY_NUMBER = pgettext_lazy("tiles", "Any number")

TAPS: Options = {
    "tile": _("One tile"),
    "pair": _("Pair"),
    "chow": _("Chow"),
    "pung": _("Pung"),
    "kong": _("Kong"),
}
OPEN_TAPS: Options = {"open_chow": _("Open chow"), "open_pung": _("Open pung"), "open_kong": _("Open kong")}

EVERY_ROW: Mapping[str, Options] = {
    "suit": {SAME: _("These suits"), LINKED: _("Any suit"), "*": _("Any mix of suits")},
    "numbers": {
        SAME: _("These numbers"),
        "x": _("Any number, same steps"),
        "*": _ANY_NUMBER,
        "any": _("Any tile"),
    },
    "exposure": {"": _("Open or closed"), "closed": _("All closed")},
}
FACTS: Options = {
    "concealed": _("Must be concealed"),
    "tsumo": _("Won by self-draw"),
    "ron": _("Won on a discard"),
    "east": _("Won by East"),
    "off_east": _("Won on East's discard"),
    "only_tile": _("No other tile would have won"),
    "loose_tile": _("Won on the tile drawn after a kong"),
    "last_tile": _("Won on the last draw or the last discard"),
    "robbed_kong": _("Won by robbing a kong"),
}
FACTS_OF_SHAPES: Options = {fact: FACTS[fact] for fact in CIRCUMSTANCES}
WITHOUT: Options = {"chow": _("No chows"), "set": _("No pungs or kongs"), "kong": _("No kongs")}
WON_IN: Options = {"": _("Any group"), "pair": _("Pair"), "chow": _("Chow"), "set": _("Pung")}

NUMBERS: Options = {digit: digit for digit in "123456789"}
_SUIT_NAMES: Options = {"m": _("Characters only"), "p": _("Dots only"), "s": _("Bamboo only")}
SUITS: Options = {
    "*": _("Any suit"),
    "A": _("One suit, whichever it is"),
    "AB": _("Two suits, whichever they are"),
    **_SUIT_NAMES,
    "mp": _("Characters and dots"),
    "ms": _("Characters and bamboo"),
    "ps": _("Dots and bamboo"),
}
OWN_WINDS: Options = {"seat_wind": _("The seat's wind"), "round_wind": _("The round's wind")}
FLOWER_TILES = tuple(NAMES[tile] for tile in (*FLOWERS, *SEASONS))
OWN_FLOWERS: Options = {"own_flower": _("The seat's flower"), "own_season": _("The seat's season")}
WINS: Options = {fact: FACTS[fact] for fact in ("tsumo", "ron", "off_east")}

_ANYTHING = _("This group can be anything")
_SET = _("A pung or a kong")
_FORMS: Mapping[Kind, Options] = {
    Kind.LOOSE: {"tiles": _("Loose tiles"), FREE: _("These can be anything")},
    Kind.PAIR: {"pair": _("A pair"), FREE: _ANYTHING},
    Kind.CHOW: {"chow": _("A chow"), FREE: _ANYTHING},
    Kind.PUNG: {"set": _SET, "pung": _("A pung, not a kong"), FREE: _ANYTHING},
    Kind.KONG: {"kong": _("A kong"), "set": _SET, FREE: _ANYTHING},
}
_STEPS: Options = {"x": _("Any number, same steps"), "y": _("A second number, same steps")}
_DIGITS: Options = {"19": _("A 1 or a 9"), "2468": _("An even number"), "13579": _("An odd number")}
_HONOURS: Options = {"honour": _("Any honour"), "wind": _("Any wind"), "dragon": _("Any dragon"), **OWN_WINDS}
_WIDEST: Options = {"major": _("A 1, a 9 or an honour"), "any": _("Any tile")}
_EXPOSURES: Options = {
    "": _("Open or closed"),
    "closed": pgettext_lazy("group", "Closed"),
    "open": pgettext_lazy("group", "Open"),
}


def row_options(row: Row, *, is_shape: bool) -> dict[str, Options]:
    """By field. A field that means nothing for the row as it stands is left out."""
    options = {"form": _FORMS[row.kind]}
    if row.form == FREE:
        return options
    options["numbers"] = _numbers(row)
    if not (row.is_honour or row.numbers in _WIDEST):
        options["suit"] = {SAME: _SUIT_NAMES[row.suit_letter], LINKED: _("Any suit")}
        if not (is_exact(row) and len(row.tiles) > 1):
            options["suit"] = {**options["suit"], "*": _("Any mix of suits")}
    if row.kind not in (Kind.LOOSE, Kind.PAIR) and not is_shape:
        options["exposure"] = _EXPOSURES
    return options


def is_exact(row: Row) -> bool:
    """Whether the row is loose tiles that a hand must hold one by one."""
    return row.form == "tiles" and row.numbers == SAME


def _numbers(row: Row) -> Options:
    if row.is_honour:
        return {SAME: gettext("Just as here"), **_HONOURS, **_WIDEST}
    steps = {} if row.kind is Kind.LOOSE and len(row.tiles) > 1 else _STEPS
    numbers = {SAME: gettext("Just as here"), **steps, "*": _ANY_NUMBER, "2345678": _("2 to 8")}
    return numbers | ({"any": _WIDEST["any"]} if row.kind is Kind.CHOW else {**_DIGITS, **_WIDEST})
