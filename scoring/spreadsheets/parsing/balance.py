"""Tells scores from other numbers by their sum, which for a match is zero or its starting stacks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal

STACK_STEP = 100
CONVINCING = 0.5

Scores = Sequence[Decimal]


def stacks(matches: Sequence[Scores]) -> dict[int, int]:
    """The starting stack for each number of players, or 0 where the scores are net."""
    shares: defaultdict[int, Counter[Decimal]] = defaultdict(Counter)
    for scores in filter(None, matches):
        shares[len(scores)][sum(scores, Decimal()) / len(scores)] += 1
    usual = _stack(sum(shares.values(), Counter()), at_least=1) or 0
    own = {size: _stack(seen, at_least=2) for size, seen in shares.items()}
    # Three-player matches may start from another stack, but only in a file of final totals.
    return {size: stack if usual and stack is not None else usual for size, stack in own.items()}


def _stack(shares: Counter[Decimal], *, at_least: int) -> int | None:
    round_shares = [share for share in shares if share >= 0 and share % STACK_STEP == 0]
    share = max(round_shares, key=lambda share: (shares[share], -share), default=None)
    if share is None or shares[share] < max(at_least, shares.total() * CONVINCING):
        return None
    return int(share)


def fit(matches: Sequence[Scores]) -> float:
    """The share of matches that add up. Equal scores prove nothing, so such matches are not counted."""
    telling = [scores for scores in matches if len(scores) < 2 or len(set(scores)) > 1]
    stack = stacks(telling)
    balanced = sum(len(scores) > 1 and sum(scores) == stack[len(scores)] * len(scores) for scores in telling)
    return balanced / len(telling) if telling else 0


def are_totals(matches: Sequence[Scores]) -> bool:
    return any(stacks(matches).values())


def nets(matches: Sequence[Scores]) -> list[list[Decimal]]:
    stack = stacks(matches)
    return [[score - stack[len(scores)] for score in scores] for scores in matches]
