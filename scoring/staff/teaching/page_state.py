"""All that the teaching page shows is in its address, so it outlives a reload and a language switch.

A control sets a field of the query. A button adds an action to `do`, such as `tap:example:5p`.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Self

from django.http import QueryDict

from scoring.core.seats import SEATS, Seat
from scoring.engine.errors import IllegalDealError
from scoring.engine.patterns.notation import MAX_LINES, WINNING_HAND
from scoring.engine.tiles.notation import HONOURS, KINDS, NAMES, TILES, Tile, parse, write

from . import options
from .choices import Choices, TileSet
from .options import row_options
from .rows import (
    Kind,
    Row,
    Rows,
    in_groups,
    is_in_one_set,
    needs_every_tile,
    size_of,
    tiles_from,
    with_row,
    with_tap,
    with_tile_apart,
)

MAX_ACTIONS = 40
ROW_FIELDS = ("form", "numbers", "suit", "exposure")
TILE_SETS = ("only", "every_group", "won_on")
TAPS = {"example": options.TAPS, "trial": {**options.TAPS, **options.OPEN_TAPS}}

_HONOURS = (*(NAMES[tile] for tile in HONOURS), *options.OWN_WINDS)
_SEATS = [seat.value for seat in SEATS]


@dataclass(frozen=True)
class Trial:
    """A hand of staff's own, to test against the pattern."""

    rows: Rows = ()
    winning: str = ""
    won_by: str = "tsumo"
    seat: Seat = Seat.SOUTH
    round_wind: Seat = Seat.EAST

    @property
    def could_win_on(self) -> list[str]:
        concealed = (row for row in self.rows if not row.exposure and row.kind is not Kind.KONG)
        return [NAMES[tile] for tile in sorted({tile for row in concealed for tile in row.tiles})]


@dataclass(frozen=True)
class PageState:
    choices: Choices = field(default_factory=Choices)
    trial: Trial = field(default_factory=Trial)
    taps: dict[str, str] = field(default_factory=lambda: dict.fromkeys(TAPS, "tile"))
    """What a tap on each keypad adds."""

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        """A value that its control no longer offers gives way to the first that it does."""
        some = (_tile_set(query, f"some{index}") for index in range(MAX_LINES))
        only, every_group, won_on = (_tile_set(query, name) for name in TILE_SETS)
        choices = Choices(
            _loosened(_rows(query, "example"), query),
            only,
            every_group,
            won_on,
            some=tuple(tiles for tiles in some if tiles.text),
            without=_ticked(query, "without", options.WITHOUT),
            won_in=_chosen(query, "won_in", options.WON_IN),
            when=_ticked(query, "when", options.FACTS),
            flowers=_ticked(query, "flowers", [*options.FLOWER_TILES, *options.OWN_FLOWERS]),
        )
        trial = Trial(
            _rows(query, "trial"),
            won_by=_chosen(query, "won_by", options.WINS),
            seat=Seat(_chosen(query, "seat", [Seat.SOUTH.value, *_SEATS])),
            round_wind=Seat(_chosen(query, "round_wind", _SEATS)),
        )
        trial = replace(trial, winning=_chosen(query, "winning", trial.could_win_on or [""]))
        return cls(choices, trial, {pad: _chosen(query, f"{pad}-tap", taps) for pad, taps in TAPS.items()})

    def to_query(self) -> QueryDict:
        query = QueryDict(mutable=True)
        for name, value in self._fields():
            if value:
                query.setlist(name, [value] if isinstance(value, str) else list(value))
        return query

    def after(self, action: str) -> "PageState":
        """Refuses tiles that the hand cannot take. An action that no longer applies does nothing."""
        return PageState.from_query(self._after(action).to_query())

    def _after(self, action: str) -> "PageState":
        choices, rows = self.choices, {"example": self.choices.rows, "trial": self.trial.rows}
        match action.split(":"):
            case ["adds", pad, tap] if pad in rows:
                return replace(self, taps=self.taps | {pad: tap})
            case ["tap", pad, name] if pad in rows and TILES.get(name) in KINDS:
                exposure, _, kind = self.taps[pad].rpartition("_")
                state = self._with_rows(pad, with_tap(rows[pad], Kind(kind), TILES[name], exposure))
                return replace(state, trial=replace(state.trial, winning=name)) if pad == "trial" else state
            case ["clear", pad] if pad in rows:
                return self._with_rows(pad, ())
            case ["remove", pad, index] if index in _indexes(rows.get(pad, ())):
                return self._with_rows(pad, with_row(rows[pad], int(index)))
            case ["apart", index, name] if index in _indexes(choices.rows) and name in TILES:
                return self._with_rows("example", with_tile_apart(choices.rows, int(index), TILES[name]))
            case ["group"]:
                return self._with_rows("example", in_groups(choices.rows) or choices.rows)
            case ["every", name, value]:
                choices = choices.on_every_row(name, value)
            case ["tiles_only"]:
                choices = choices.with_tiles_only()
        return replace(self, choices=choices)

    def _with_rows(self, pad: str, rows: Rows) -> "PageState":
        if pad == "trial":
            return replace(self, trial=replace(self.trial, rows=rows))
        return replace(self, choices=replace(self.choices, rows=rows))

    def _fields(self) -> Iterator[tuple[str, Any]]:
        choices, trial = self.choices, self.trial
        yield from ((f"{pad}-tap", tap) for pad, tap in self.taps.items())
        yield "example", [f"{row.kind}-{write(row.tiles)}" for row in choices.rows]
        for index, row in enumerate(choices.rows):
            yield from ((f"row{index}-{name}", getattr(row, name)) for name in ROW_FIELDS)
        some = {f"some{index}": tiles for index, tiles in enumerate(choices.some)}
        for name, tiles in ({name: getattr(choices, name) for name in TILE_SETS} | some).items():
            yield f"{name}-numbers", list(tiles.numbers)
            yield f"{name}-suits", tiles.suits.strip("*")
            yield f"{name}-honours", sorted(tiles.honours)
        yield from {"without": choices.without, "won_in": choices.won_in, "when": choices.when}.items()
        yield "flowers", choices.flowers
        yield "trial", [f"{'open_' * bool(row.exposure)}{row.kind}-{write(row.tiles)}" for row in trial.rows]
        yield from {"winning": trial.winning, "won_by": trial.won_by}.items()
        yield from {"seat": trial.seat.value, "round_wind": trial.round_wind.value}.items()


def _chosen(query: QueryDict, name: str, offered: Collection[str]) -> str:
    value = query.get(name, "")
    return value if value in offered else next(iter(offered))


def _ticked(query: QueryDict, name: str, offered: Collection[str]) -> tuple[str, ...]:
    return tuple(value for value in offered if value in query.getlist(name))


def _indexes(rows: Rows) -> list[str]:
    return [str(index) for index in range(len(rows))]


def _tile_set(query: QueryDict, name: str) -> TileSet:
    return TileSet(
        "".join(_ticked(query, f"{name}-numbers", options.NUMBERS)),
        _chosen(query, f"{name}-suits", options.SUITS),
        frozenset(_ticked(query, f"{name}-honours", _HONOURS)),
    )


def _rows(query: QueryDict, pad: str) -> Rows:
    rows: Rows = ()
    for written in query.getlist(pad)[:WINNING_HAND]:
        tap, _, notation = written.partition("-")
        exposure, _, kind = tap.rpartition("_")
        if tap in TAPS[pad] and (tiles := _tiles(Kind(kind), notation)):
            more = (*rows, Row.of(Kind(kind), tiles, exposure))
            rows = more if size_of(more) <= WINNING_HAND and is_in_one_set(more) else rows
    return rows


def _tiles(kind: Kind, notation: str) -> tuple[Tile, ...]:
    try:
        tiles = parse(notation)
    except IllegalDealError:
        return ()
    is_one_suit = len({NAMES[tile][1] for tile in tiles}) == 1
    return tiles if is_one_suit and (kind is Kind.LOOSE or tiles == tiles_from(kind, tiles[0])) else ()


def _loosened(rows: Rows, query: QueryDict) -> Rows:
    def loosened(index: int, row: Row) -> Row:
        for name in ROW_FIELDS:  # Each field decides what the next ones offer.
            if offered := row_options(row, is_shape=needs_every_tile(rows)).get(name):
                values: dict[str, Any] = {name: _chosen(query, f"row{index}-{name}", offered)}
                row = replace(row, **values)
        return row

    return tuple(loosened(index, row) for index, row in enumerate(rows))
