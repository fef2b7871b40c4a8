"""Shares out the starting winds, so that a player's counts of any two winds differ by one at most."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import permutations

from .rounds import Round


def balance_winds(rounds: Sequence[Round], *, played: Sequence[Round]) -> list[Round]:
    """Reorders each table. The result is always even, unless played rounds or odd tables prevent it."""
    balanced = [[list(table) for table in tables] for tables in rounds]
    movable = [table for tables in balanced for table in tables]
    had = Counter(seat for tables in (*played, *rounds) for table in tables for seat in enumerate(table))
    seats = range(max(map(len, movable), default=0))
    seating = [[table for table in movable if seat < len(table)] for seat in seats]
    while sum(_even_out(seating[max(winds)], had, *winds) for winds in permutations(seats, 2)):
        pass
    return balanced


def _even_out(tables: list[list[int]], had: Counter[tuple[int, int]], often: int, seldom: int) -> int:
    """Swaps two winds along chains of tables, and returns how many chains it swapped."""
    holding: defaultdict[int, list[list[int]]] = defaultdict(list)
    for table in tables:
        holding[table[often]].append(table)

    def chain_from(start: int) -> list[list[int]]:
        """Tables that pass the wind on from `start` to somebody who is short of it."""
        chains: dict[int, list[list[int]]] = {start: []}
        queue = deque([start])
        while queue:
            giver = queue.popleft()
            for table in holding[giver]:
                if (taker := table[seldom]) not in chains:
                    chains[taker] = [*chains[giver], table]
                    if had[often, taker] < had[seldom, taker]:
                        return chains[taker]
                    queue.append(taker)
        return []

    traded = 0
    for player in list(holding):
        while had[often, player] - had[seldom, player] > 1 and (chain := chain_from(player)):
            traded += 1
            for table in chain:
                giver, taker = table[often], table[seldom]
                holding[giver].remove(table)
                table[often], table[seldom] = taker, giver
                holding[taker].append(table)
                had.subtract([(often, giver), (seldom, taker)])
                had.update([(often, taker), (seldom, giver)])
    return traded
