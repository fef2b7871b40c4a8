"""Constructs rounds in which nobody meets twice, for sizes at which a search would not find them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from random import Random

from .finite_fields import FiniteField, field_of
from .rounds import TABLE_SIZE, Round, in_fours

SEARCH_TRIES = 400
SEARCHED_ROUNDS = 9
CYCLE = 7

Shifts = tuple[int, ...]


@cache
def design(players: int) -> Sequence[Round]:
    """As many rounds without a repeat as we can construct for a multiple of four players."""
    if players == 3 * CYCLE + 3:
        return _rotated_base_round()
    if players % 12 == 4 and (field := field_of(players // 3)):
        return _everyone_meets(field)
    return _shifted_groups(players // TABLE_SIZE)


def _everyone_meets(field: FiniteField) -> list[Round]:
    """Moore's resolvable design on 3q + 1 players: three copies of GF(q), and one fixed player."""
    order, quarter = field.order, field.order // 4
    base = [
        [(field.power(first + turn * quarter), (copy + turn % 2) % 3) for turn in range(4)]
        for first, copy in product(range(quarter), range(3))
    ]
    return [
        [
            [shift, order + shift, 2 * order + shift, 3 * order],
            *([copy * order + field.add(element, shift) for element, copy in table] for table in base),
        ]
        for shift in range(order)
    ]


def _shifted_groups(size: int) -> list[Round]:
    """Four groups send one player to each table, each shifted by its entry in a difference matrix."""
    add: Callable[[int, int], int]
    if size >= TABLE_SIZE and (field := field_of(size)):
        add = field.add
        matrix = [(0, 0, 0, 0), *((0, *map(field.power, range(row, row + 3))) for row in range(size - 1))]
    else:
        add, matrix = lambda left, right: (left + right) % size, list(_searched_matrix(size))
    rounds = [
        [[group * size + add(table, shift) for group, shift in enumerate(row)] for table in range(size)]
        for row in matrix
    ]
    if size % TABLE_SIZE == 0:
        rounds.append(in_fours(range(TABLE_SIZE * size)))  # Those of one group have not met yet.
    return rounds


def _searched_matrix(size: int) -> Sequence[Shifts]:
    """Rows of shifts modulo `size`, such that no two columns differ by the same amount twice."""
    random = Random(size)  # noqa: S311
    best: list[Shifts] = []
    for _ in range(SEARCH_TRIES):
        rows = random.sample(best, len(best) // 2)
        used = {difference for row in rows for difference in _differences(row, size)}
        while row := next(_rows_avoiding(used, random.sample(range(size), size)), None):
            rows.append(row)
            used |= _differences(row, size)
        best = max(rows, best, key=len)
        if len(best) >= min(SEARCHED_ROUNDS, size):
            break
    return best


def _differences(row: Shifts, size: int) -> set[tuple[int, int, int]]:
    return {(a, b, (row[b] - row[a]) % size) for a, b in combinations(range(TABLE_SIZE), 2)}


def _rows_avoiding(
    used: set[tuple[int, int, int]], shifts: list[int], row: Shifts = (0,)
) -> Iterator[Shifts]:
    if len(row) == TABLE_SIZE:
        yield row
        return
    for shift in shifts:
        if all((a, len(row), (shift - other) % len(shifts)) not in used for a, other in enumerate(row)):
            yield from _rows_avoiding(used, shifts, (*row, shift))


def _rotated_base_round() -> list[Round]:
    """Seats 24 players. Three cycles of seven rotate one step a round, and three players stay put."""
    moving = 3 * CYCLE
    base = next(_base_rounds(list(range(moving + 3)), frozenset()))

    def turned(player: int, steps: int) -> int:
        return player if player >= moving else player - player % CYCLE + (player + steps) % CYCLE

    return [[[turned(player, steps) for player in table] for table in base] for steps in range(CYCLE)]


def _base_rounds(waiting: list[int], used: frozenset[Shifts]) -> Iterator[Round]:
    """Ways to seat `waiting` so that no turn of the cycles carries one seated pair onto another."""
    if not waiting:
        yield []
        return
    *others, last = waiting
    for three in combinations([other for other in others if _orbit(other, last) not in used], 3):
        table = [*three, last]
        orbits = {_orbit(low, high) for low, high in combinations(table, 2)}
        if len(orbits) == 6 and three[-1] < 3 * CYCLE and used.isdisjoint(orbits):
            rest = [player for player in others if player not in three]
            yield from ([table, *tables] for tables in _base_rounds(rest, used | orbits))


def _orbit(low: int, high: int) -> Shifts:
    """Returns a key that is the same for a pair and for every pair that rotation turns it into."""
    if high >= 3 * CYCLE:
        return (low // CYCLE, high)
    gap = (high - low) % CYCLE
    return (low // CYCLE, high // CYCLE, min(gap, CYCLE - gap) if low // CYCLE == high // CYCLE else gap)
