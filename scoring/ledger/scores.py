"""How the ledger learns what a deal paid, without knowing how hands are scored."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict

from .progress import Progress


class DealScore(TypedDict):
    """What a deal came to. It is stored with the entry that scored it, and is never worked out again."""

    entered: Mapping[str, Any]
    result: dict[str, Any]
    """The ledger reads only `net`, each seat's gain or loss. A seat that is left out has none."""
    dealer_stays: bool


class UnscoredDeal(NamedTuple):
    id: str
    entered: Mapping[str, Any]
    progress: Progress
    rotated_from: Progress | None = None
    """Set if the deal was entered under another dealer or round, whose winds `entered` still names."""


Scorer = Callable[[UnscoredDeal], DealScore]
