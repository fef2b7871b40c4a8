from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from .scores import DealScore


class Kind(StrEnum):
    DEAL = "deal"
    UNDO = "undo"
    FINISH = "finish"
    RESUME = "resume"
    CORRECT = "correct"
    STRIKE = "strike"
    INSERT = "insert"
    DEALER = "dealer"
    SWAP = "swap"
    SUBSTITUTE = "substitute"
    CREDIT = "credit"
    MOVE = "move"
    EXTEND = "extend"
    CLOCK = "clock"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    kind: Kind
    at: datetime
    entered: Mapping[str, Any] = field(default_factory=dict)
    target: str | None = None
    """The deal that it changes, follows or applies from."""
    scores: Mapping[str, DealScore] = field(default_factory=dict)
    """Of a stored entry: the deals that it scored, by id."""
