"""From points and fan to a score: round, double, raise to a fixed score, limit."""

from dataclasses import dataclass
from enum import StrEnum

from .count import Count
from .settings import Rounding, Settings


class Basis(StrEnum):
    """The rule that finally set a score."""

    COUNTED = "counted"
    CAPPED = "capped"
    HALF_LIMIT = "half_limit"
    LIMIT_FAN = "limit_fan"
    LIMIT_HAND = "limit_hand"
    DECLARED_LIMIT = "declared_limit"
    FIXED_SCORE = "fixed_score"
    FISHING = "fishing"


@dataclass(frozen=True, slots=True)
class ScoredHand:
    count: Count
    rounded_points: int
    doubled: int
    """The rounded points, doubled once for each fan."""
    score: int
    basis: Basis


def nearest_ten(number: int) -> int:
    return (number + 5) // 10 * 10


def score_hand(count: Count, settings: Settings, *, won: bool) -> ScoredHand:
    points = (
        nearest_ten(count.points) if won and settings.rounding is Rounding.WINNER_POINTS else count.points
    )
    doubled = points * 2**count.fan
    score = nearest_ten(doubled) if settings.rounding is Rounding.SCORES else doubled
    is_raised = count.at_least > score
    limited, basis = _limited(count.at_least if is_raised else score, count, settings, won=won)
    if is_raised and basis is Basis.COUNTED:
        basis = Basis.FIXED_SCORE if won else Basis.FISHING
    return ScoredHand(count, points, doubled, limited, basis)


def _limited(score: int, count: Count, settings: Settings, *, won: bool) -> tuple[int, Basis]:
    limit = settings.limit
    if limit is None:
        return score, Basis.COUNTED
    if won:
        if settings.limit_fan is not None and count.fan >= settings.limit_fan:
            return limit, Basis.LIMIT_FAN
        if settings.limit_hands_pay_limit and count.is_limit_hand:
            return limit, Basis.LIMIT_HAND
        if (
            settings.half_limit_fan is not None
            and count.fan >= settings.half_limit_fan
            and score < limit // 2
        ):
            return limit // 2, Basis.HALF_LIMIT
    return (limit, Basis.CAPPED) if score > limit else (score, Basis.COUNTED)
