from collections.abc import Sequence


def places(totals: Sequence[int], *, by_seat: bool = False) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3, 4. With `by_seat`, the earlier of them takes the better one."""
    return tuple(
        1 + sum(other > total for other in totals) + (totals[:position].count(total) if by_seat else 0)
        for position, total in enumerate(totals)
    )
