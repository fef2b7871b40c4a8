"""Cells, pairs and moves as JSON. Nested serializers would take longer than replaying the game."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.daily.refusals import ILLEGAL_MOVES
from games.shisen.engine.board import Pair
from games.shisen.engine.game import Move
from games.shisen.engine.lines import BIT, Cell
from games.shisen.tries import refused_move

MAX_MOVES = 100
"""Forty pairs earn the energy for fewer than forty misses, so no legal game comes near."""

_CELL = {"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2}
_PAIR = {"type": "array", "items": _CELL, "minItems": 2, "maxItems": 2}
_MOVE = {
    "type": "object",
    "description": "`at_ms` since the try began, and either `pair` or `hint`.",
    "required": ["at_ms"],
    "additionalProperties": False,
    "properties": {
        "at_ms": {"type": "integer", "minimum": 0},
        "pair": _PAIR,
        "hint": {"type": "boolean", "enum": [True]},
    },
}


def _cell(data: object) -> Cell | None:
    match data:
        case [row, column] if type(row) is type(column) is int:
            return row, column
    return None


def _pair(data: object) -> Pair | None:
    match data:
        case [one, other] if (first := _cell(one)) and (second := _cell(other)):
            return first, second
    return None


class PlainField(serializers.Field[Any, Any, Any, Any]):
    def to_representation(self, value: Any) -> Any:
        return value


@extend_schema_field(_CELL)
class CellField(PlainField):
    def to_internal_value(self, data: Any) -> Cell:
        if not (cell := _cell(data)):
            raise serializers.ValidationError(_("Give a cell as [row, column]."))
        if cell not in BIT:
            raise serializers.ValidationError(ILLEGAL_MOVES["off_board"])
        return cell


@extend_schema_field(_PAIR)
class PairField(PlainField):
    def to_internal_value(self, data: Any) -> Pair:
        if not (pair := _pair(data)):
            raise serializers.ValidationError(_("Give a pair as [[row, column], [row, column]]."))
        if not BIT.keys() >= set(pair):
            raise serializers.ValidationError(ILLEGAL_MOVES["off_board"])
        return pair


@extend_schema_field({"type": "array", "items": _MOVE, "maxItems": MAX_MOVES})
class MovesField(PlainField):
    def to_internal_value(self, data: Any) -> list[Move]:
        if not isinstance(data, list):
            raise serializers.ValidationError(_("Give a list of moves."))
        if len(data) > MAX_MOVES:
            reason = _("A game has at most %(most)d moves.") % {"most": MAX_MOVES}
            raise refused_move(MAX_MOVES, "too_many_moves", reason)
        return [_move(index, entry) for index, entry in enumerate(data)]


def _move(index: int, data: object) -> Move:
    match data:
        case {"at_ms": at_ms, "pair": cells, **rest} if (
            type(at_ms) is int and not rest and (pair := _pair(cells))
        ):
            return Move(at_ms, pair)
        case {"at_ms": at_ms, "hint": True, **rest} if type(at_ms) is int and not rest:
            return Move(at_ms, None)
        case dict() if unknown := sorted(data.keys() - {"at_ms", "pair", "hint"}):
            raise refused_move(
                index, "unknown_field", _("There is no field “%(name)s”.") % {"name": unknown[0]}
            )
    raise refused_move(index, "invalid", _("Give a whole at_ms, and either a pair of cells or hint: true."))
