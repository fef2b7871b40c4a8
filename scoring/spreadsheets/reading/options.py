"""What staff can say about a file where its content does not tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from parlour.core.errors import Refusal


class Role(StrEnum):
    SKIP = "skip"
    DATE = "date"
    MATCH = "match"
    """With a row for each player: rows that follow each other with the same value are one match."""
    NAME = "name"
    SCORE = "score"
    PLAYER = "player"
    """One player's scores, under their name."""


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
    """A match is past the limit, however else the file might be read."""


class Unclear(Refusal):
    """The file could be read in more than one way. `field` names the option that settles it."""

    code = "unclear_sheet"

    def __init__(self, detail: str, *, option: str, roles: Mapping[int, Role] | None = None) -> None:
        """`roles` has the columns that are not in doubt, by position."""
        super().__init__(detail, field=option)
        self.roles = roles or {}
