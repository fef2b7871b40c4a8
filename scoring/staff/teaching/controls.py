"""The teaching page's controls, ready for its templates."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from scoring.core.seats import SEATS
from scoring.engine.patterns.notation import MAX_LINES, WINNING_HAND
from scoring.engine.tiles.notation import HONOURS, NAMES, NUMBER_SUITS
from scoring.wording.names import seat_name, tile_name, wind_name

from . import options
from .choices import Choices, TileSet
from .options import Options, row_options
from .page_state import TAPS, PageState, Trial
from .rows import FREE, Kind, Row, Rows, in_groups, size_of

_ROW_LABELS = {
    "form": gettext_lazy("Kind of group"),
    "numbers": gettext_lazy("Which tiles"),
    "suit": gettext_lazy("Suit"),
    "exposure": gettext_lazy("Open or closed"),
}
_KEYS = [[NAMES[tile] for tile in suit] for suit in (*NUMBER_SUITS, HONOURS)]


class Control(NamedTuple):
    name: str
    label: StrOrPromise
    options: Options
    chosen: Collection[str]


def controls_of(state: PageState) -> dict[str, Any]:
    choices = state.choices
    facts = options.FACTS_OF_SHAPES if choices.is_shape else options.FACTS
    return {
        "choices": choices,
        "example": _keypad("example", choices.rows, state),
        "can_group": bool(in_groups(choices.rows)),
        "every_row": list(_every_row(choices)),
        "rows": [_row(index, row, choices) for index, row in enumerate(choices.rows)],
        "tile_sets": list(_tile_sets(choices)),
        "concealed": Control("when", "", {"concealed": facts["concealed"]}, choices.when),
        "facts": Control("when", "", {k: v for k, v in facts.items() if k != "concealed"}, choices.when),
        "is_win_chosen": bool(choices.won_in or set(choices.when) - {"concealed"}),
        "without": Control("without", "", options.WITHOUT, choices.without),
        "won_in": Control("won_in", _("The winning tile completes"), options.WON_IN, [choices.won_in]),
        "flowers": _tiles("flowers", _("Has certain flowers"), options.FLOWER_TILES, choices.flowers),
        "own_flowers": Control("flowers", "", options.OWN_FLOWERS, choices.flowers),
        "winning": _tiles("winning", _("Winning tile"), state.trial.could_win_on, [state.trial.winning]),
        "trial": _keypad("trial", state.trial.rows, state),
        "trial_controls": _trial_controls(state.trial),
    }


def _tiles(name: str, label: str, tiles: Iterable[str], chosen: Collection[str]) -> Control:
    return Control(name, label, {tile: tile_name(tile) for tile in tiles}, chosen)


def _keypad(name: str, rows: Rows, state: PageState) -> dict[str, Any]:
    return {
        "name": name,
        "groups": [([NAMES[tile] for tile in row.tiles], row.exposure == "open") for row in rows],
        "left": WINNING_HAND - size_of(rows),
        "taps": Control(name, _("A tap adds"), TAPS[name], [state.taps[name]]),
        "keys": _KEYS,
    }


def _every_row(choices: Choices) -> Iterator[Control]:
    """A button is pressed if every row that offers its value has it."""
    for name, labels in options.EVERY_ROW.items():
        offering = {
            value: [row for row in choices.rows if value in choices.offered(row, name)] for value in labels
        }
        offered = {value: labels[value] for value, rows in offering.items() if rows}
        chosen = [value for value in offered if all(getattr(row, name) == value for row in offering[value])]
        if offered:
            yield Control(name, _ROW_LABELS[name], offered, chosen[-1:])


def _row(index: int, row: Row, choices: Choices) -> dict[str, Any]:
    offered = row_options(row, is_shape=choices.is_shape)
    return {
        "tiles": [NAMES[tile] for tile in row.tiles],
        "is_free": row.form == FREE,
        "can_part": row.kind is Kind.LOOSE and len(row.tiles) > 1,
        "controls": [
            Control(f"row{index}-{name}", _ROW_LABELS[name], offered[name], [getattr(row, name)])
            for name in offered
        ],
    }


def _tile_sets(choices: Choices) -> Iterator[dict[str, Any]]:
    yield _tile_set("only", _("Uses only certain tiles"), choices.only)
    if not choices.is_shape:
        yield _tile_set("every_group", _("Every group has a certain tile"), choices.every_group)
    for index, tiles in enumerate((*choices.some, TileSet())[:MAX_LINES]):
        title = _("And at least one of these") if index else _("Has at least one of certain tiles")
        yield _tile_set(f"some{index}", title, tiles)
    yield _tile_set("won_on", _("Won on a certain tile"), choices.won_on)


def _tile_set(name: str, title: str, tiles: TileSet) -> dict[str, Any]:
    return {
        "name": name,
        "title": title,
        "is_used": bool(tiles.text),
        "numbers": Control(f"{name}-numbers", _("Numbers"), options.NUMBERS, list(tiles.numbers)),
        "suits": Control(f"{name}-suits", _("Suit"), options.SUITS, [tiles.suits]),
        "honours": _tiles(f"{name}-honours", _("Honours"), _KEYS[-1], tiles.honours),
        "winds": Control(f"{name}-honours", "", options.OWN_WINDS, tiles.honours),
    }


def _trial_controls(trial: Trial) -> list[Control]:
    return [
        Control("won_by", _("How"), options.WINS, [trial.won_by]),
        Control("seat", _("Who wins"), {seat.value: seat_name(seat) for seat in SEATS}, [trial.seat.value]),
        Control("round_wind", _("Round"), {s.value: wind_name(s) for s in SEATS}, [trial.round_wind.value]),
    ]
