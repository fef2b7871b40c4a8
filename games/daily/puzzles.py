"""What the rankings need to know of a puzzle. Each one registers itself in `AppConfig.ready`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Model
from django_stubs_ext import StrOrPromise

from parlour.core.registry import Registry

from .models import Day


class Summary(NamedTuple):
    """A result in words."""

    figure: str
    note: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    key: str
    name: StrOrPromise
    url_name: str
    card_template: str
    """What the puzzles page says of it."""
    order_help: StrOrPromise
    summarise: Callable[[Mapping[str, Any]], Summary]
    end_open_games: Callable[[Day], None] = lambda day: None
    """Records the games that a closed day left unfinished. It may be called twice."""
    try_model: type[Model] | None = None
    """The model whose ids its results take."""


PUZZLES: Registry[Puzzle] = Registry()
