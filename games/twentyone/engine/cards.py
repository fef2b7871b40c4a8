"""The deck, and what a hand is worth."""

from collections.abc import Sequence

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CARDS = RANKS * 4
LIMIT = 21
_LOW_VALUE = {rank: min(place, 10) for place, rank in enumerate(RANKS, start=1)}


def sum_of(hand: Sequence[str]) -> int:
    """One ace counts 11 unless that passes the limit; two never can."""
    low = sum(_LOW_VALUE[card] for card in hand)
    return low + 10 if "A" in hand and low + 10 <= LIMIT else low


def points_of(hand: Sequence[str]) -> int:
    reached = sum_of(hand)
    if reached > LIMIT:
        return 0
    return 2 * LIMIT if reached == LIMIT else reached
