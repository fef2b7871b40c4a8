"""Seats the finalists of a tournament by their seeds."""

from collections.abc import Sequence

from .rounds import TABLE_SIZE, Round, in_fours


def final_rounds(seeded: Sequence[int], rounds: int, *, snake: bool) -> list[Round]:
    """The best four sit together, or with `snake` the seeds go along the tables and back: 1 4 5 8, 2 3 6 7.

    The tables stay together. Each one's best seed is East first, and later rounds share out the winds.
    """
    tables = in_fours(seeded)
    if snake:
        count = len(tables)
        rows = [seeded[row * count : (row + 1) * count][:: -1 if row % 2 else 1] for row in range(TABLE_SIZE)]
        tables = [list(table) for table in zip(*rows, strict=True)]
    turns = (number % TABLE_SIZE for number in range(rounds))
    return [[table[turn:] + table[:turn] for table in tables] for turn in turns]
