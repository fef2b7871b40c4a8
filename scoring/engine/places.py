from collections.abc import Sequence


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3, 4."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
