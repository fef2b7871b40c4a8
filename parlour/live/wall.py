"""What the wall display shows between its views of the floor. Leagues and games each add their own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from parlour.core.registry import Registry

WALL_ROWS = 10


@dataclass(frozen=True, slots=True)
class BoardRow:
    rank: int
    name: str
    figure: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class Board:
    """One ranking, worded in the request's language. It is cut at `WALL_ROWS`, and skipped if empty."""

    title: str
    subtitle: str
    rows: Sequence[BoardRow]


WALL_PANELS: Registry[Callable[[], Iterable[Board]]] = Registry()
