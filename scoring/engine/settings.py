"""A ruleset's settings. The defaults are the `shanghai` preset's."""

from dataclasses import dataclass, fields
from enum import StrEnum

from scoring.core.seats import Seat

from .errors import InvalidRulesError

MAX_AMOUNT = 1_000_000
MAX_TYPED_AMOUNT = 9_999_999
MAX_TYPED_POINTS = 999
MAX_TYPED_FAN = 20

RANGES = {
    "starting_stack": (0, MAX_AMOUNT),
    "limit": (1, MAX_AMOUNT),
    "limit_fan": (1, MAX_TYPED_FAN),
    "half_limit_fan": (1, MAX_TYPED_FAN),
    "min_fan": (0, MAX_TYPED_FAN),
    "false_win_penalty": (0, MAX_AMOUNT),
    "max_repeats": (0, 99),
    "rounds": (1, 4),
}
CAPS = ("starting_stack", "limit", "limit_fan", "half_limit_fan")
FOR_COUNTED_HANDS = (
    *("limit", "limit_fan", "half_limit_fan", "limit_hands_pay_limit", "rounding", "min_fan"),
    *("east_doubles", "ron_paid_by", "losers_settle", "false_win_penalty"),
)
"""The settings that a plain score pad does not use."""


class Rounding(StrEnum):
    WINNER_POINTS = "winner_points"
    SCORES = "scores"
    NONE = "none"


class RonPaidBy(StrEnum):
    DISCARDER = "discarder"
    ALL = "all"


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    starting_stack: int = 2000
    limit: int | None = 1000
    limit_fan: int | None = 5
    half_limit_fan: int | None = None
    limit_hands_pay_limit: bool = False
    rounding: Rounding = Rounding.WINNER_POINTS
    east_doubles: bool = True
    ron_paid_by: RonPaidBy = RonPaidBy.DISCARDER
    losers_settle: bool = True
    min_fan: int = 0
    false_win_penalty: int = 300
    dealer_stays_on_win: bool = True
    dealer_stays_on_draw: bool = True
    max_repeats: int | None = None
    rounds: int = 4
    ends_below_zero: bool = False
    counts_hands: bool = True
    """False makes a score pad for any style of mahjong, whose deals are typed payments or draws."""

    def __post_init__(self) -> None:
        for key, (least, most) in RANGES.items():
            value = getattr(self, key)
            if value is not None and not least <= value <= most:
                raise InvalidRulesError("out_of_range", key, least=least, most=most)
        if self.limit_fan and self.half_limit_fan and self.half_limit_fan >= self.limit_fan:
            raise InvalidRulesError(
                "half_limit_not_below_limit", "half_limit_fan", half=self.half_limit_fan, fan=self.limit_fan
            )

    def factor(self, payer: Seat, payee: Seat) -> int:
        """East pays and is paid double."""
        return 2 if self.east_doubles and Seat.EAST in (payer, payee) else 1


SETTING_KEYS = tuple(field.name for field in fields(Settings))
