"""The engine's keys in words, in the active language."""

from django.utils.translation import get_language, gettext, gettext_lazy, pgettext_lazy

from scoring.core.seats import Seat
from scoring.engine.deal import Outcome
from scoring.engine.items import Item

_SEATS = {
    Seat.EAST: pgettext_lazy("seat", "East"),
    Seat.SOUTH: pgettext_lazy("seat", "South"),
    Seat.WEST: pgettext_lazy("seat", "West"),
    Seat.NORTH: pgettext_lazy("seat", "North"),
}
_WINDS = {
    Seat.EAST: pgettext_lazy("wind", "East"),
    Seat.SOUTH: pgettext_lazy("wind", "South"),
    Seat.WEST: pgettext_lazy("wind", "West"),
    Seat.NORTH: pgettext_lazy("wind", "North"),
}
_OUTCOMES = {
    Outcome.TSUMO: pgettext_lazy("outcome", "tsumo"),
    Outcome.RON: pgettext_lazy("outcome", "ron"),
    Outcome.DRAW: pgettext_lazy("outcome", "draw"),
    Outcome.FALSE_WIN: pgettext_lazy("outcome", "false win"),
    Outcome.MANUAL: pgettext_lazy("outcome", "typed deal"),
}
_SUITS = {
    "m": gettext_lazy("%(number)s-characters"),
    "p": gettext_lazy("%(number)s-dots"),
    "s": gettext_lazy("%(number)s-bamboos"),
    "f": gettext_lazy("flower %(number)s"),
    "t": gettext_lazy("season %(number)s"),
}
_HONOURS = {
    "1z": gettext_lazy("east winds"),
    "2z": gettext_lazy("south winds"),
    "3z": gettext_lazy("west winds"),
    "4z": gettext_lazy("north winds"),
    "5z": gettext_lazy("white dragons"),
    "6z": gettext_lazy("green dragons"),
    "7z": gettext_lazy("red dragons"),
}


def seat_name(seat: Seat) -> str:
    """The player who has this wind: 동가."""
    return str(_SEATS[seat])


def wind_name(wind: Seat) -> str:
    """The wind itself, as in a round's name: 동."""
    return str(_WINDS[wind])


def deal_name(round_wind: Seat, number: int) -> str:
    """East 2, or 동2국."""
    return gettext("%(wind)s %(number)s") % {"wind": wind_name(round_wind), "number": number}


def outcome_name(outcome: Outcome) -> str:
    return str(_OUTCOMES[outcome])


def item_name(item: Item) -> str:
    return item.name.in_language(get_language() or "en")


def tile_name(notation: str) -> str:
    """A kind of tile, as it is counted: "3p" is 3-dots, and "7z" red dragons."""
    return str(_HONOURS.get(notation) or _SUITS[notation[1]] % {"number": notation[0]})
