"""The options that staff can give for an ambiguous file, and the errors that ask for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from parlour.core.errors import Refusal


class Role(StrEnum):
    SKIP = "skip"
    DATE = "date"
    MATCH = "match"
    """Where each player has a row, consecutive rows with the same value here are one match."""
    NAME = "name"
    SCORE = "score"
    PLAYER = "player"
    """The column holds one player's scores, under their name."""


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"


@dataclass(frozen=True, kw_only=True)
class Options:
    """Whatever is left out is worked out from the file."""

    tab: str | None = None
    encoding: str | None = None
    columns: Sequence[str] | None = None
    """A `Role` for each column from A. The nth name goes with the nth score."""
    date_order: str | None = None
    year: int | None = None
    decimal_mark: str | None = None
    stack: int | None = None
    """What to take off each score. 0 keeps them as written."""


class Unreadable(Refusal):
    """The file has to be corrected."""

    code = "unreadable_sheet"

    def __init__(self, detail: str) -> None:
        super().__init__(detail, field="file")


class TooManyPlayers(Unreadable):
    """A match has more players than the limit, which no option can change."""


class Unclear(Refusal):
    """The file could be read in more than one way. `field` names the option that settles it."""

    code = "unclear_sheet"

    def __init__(self, detail: str, *, option: str, roles: Mapping[int, Role] | None = None) -> None:
        """`roles` has the columns that are not in doubt, by position."""
        super().__init__(detail, field=option)
        self.roles = roles or {}
