"""Decides how many players each table of a round seats."""

from .rounds import TABLE_SIZE

Layout = list[int]
"""The number of players at each table, the largest first. Whoever is left over sits out."""


def table_sizes(players: int, *, tables: int | None = None, odd_size: int = TABLE_SIZE) -> Layout:
    """Tables of four, and as few of `odd_size`, three or five, as let the most people play.

    `tables` is how many the room has. By default it has enough.
    """
    fours = min(players // TABLE_SIZE, tables or players)
    if odd_size > TABLE_SIZE:
        fives = min(players - fours * TABLE_SIZE, fours)
        return [odd_size] * fives + [TABLE_SIZE] * (fours - fives)
    threes, needed = -players % TABLE_SIZE, -(-players // TABLE_SIZE)
    if odd_size < TABLE_SIZE and threes <= needed <= (tables or needed):
        return [TABLE_SIZE] * (needed - threes) + [odd_size] * threes
    return [TABLE_SIZE] * fours
