"""Finds the groups by which a reading meets a pattern."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from ..tiles.groups import SINGLES, Group, group_of
from ..tiles.notation import FLOWERS, SEASONS, TILES
from ..tiles.reading import Detector, Reading
from .bindings import Bindings, any_of
from .conditions import MAX_CACHED_PATTERNS, ByGroup, Conditions, conditions_of
from .notation import Part, Pattern

Test = Callable[[Reading], Bindings]
Finder = Callable[[Reading, Bindings], Sequence[Group]]


@lru_cache(MAX_CACHED_PATTERNS)
def detector_of(pattern: Pattern) -> Detector:
    """Give it only readings that have the traits which the pattern's conditions want."""
    if pattern.shape:
        return lambda reading: reading.groups if pattern in reading.shapes else ()
    conditions = conditions_of(pattern)
    tests, find = tuple(_tests(conditions)), _finder(conditions)
    every, by_winds = conditions.letters.every, conditions.letters.winds and conditions.letters.by_winds

    def detect(reading: Reading) -> Sequence[Group]:
        live = by_winds[reading.situation.seat, reading.situation.round_wind] if by_winds else every
        for test in tests:
            live &= test(reading)
            if not live:
                return ()
        return find(reading, live)

    return detect if tests or by_winds else _shortcut(conditions) or (lambda reading: find(reading, every))


def _shortcut(conditions: Conditions) -> Detector | None:
    """Most items that a hand earns ask only for one group or for traits, so these skip the general way."""
    pattern = conditions.pattern
    if pattern.keys == ["groups"] and pattern.is_countable:
        [(_, table)] = conditions.parts
        return lambda reading: [group for group in reading.groups if group in table]
    if pattern.shows == "winning_tile" and not (pattern.groups or pattern.flowers):
        return _winning_tile
    return None


def _winning_tile(reading: Reading, _: Bindings = 0) -> Sequence[Group]:
    winning = reading.hand.winning
    return () if winning is None else (SINGLES[winning],)


def _tests(conditions: Conditions) -> Iterator[Test]:
    pattern, every = conditions.pattern, conditions.letters.every
    won_on, won_in, waiting = conditions.won_on, conditions.won_in, conditions.waiting
    if waiting is not None:
        by_tiles = {tiles: any_of(fit for fit, same in waiting if same == tiles) for _, tiles in waiting}
        yield lambda reading: by_tiles.get(reading.hand.concealed, 0)
    if won_on is not None:
        yield lambda reading: 0 if reading.hand.winning is None else won_on[reading.hand.winning]
    if won_in is not None:
        yield lambda reading: won_in.get(reading.completed, 0) if reading.completed else 0
    if extras := frozenset(pattern.extras):
        yield lambda reading: every * extras.issubset(reading.hand.extras)
    if "no_copy" in pattern.when or "robbed_kong" in pattern.when:
        yield lambda reading: every * (reading.hand.winning not in reading.hand.held)
    if pattern.only or pattern.every_group or pattern.without:
        yield _every_group_in(conditions.allowed, every)
    for by_tile in conditions.some:
        yield _some_tile_in(by_tile)


def _every_group_in(table: ByGroup, every: Bindings) -> Test:
    def test(reading: Reading) -> Bindings:
        live = every
        for group in reading.groups:
            if group not in table:
                return 0
            live &= table[group]
        return live

    return test


def _some_tile_in(by_tile: Sequence[Bindings]) -> Test:
    def test(reading: Reading) -> Bindings:
        live = 0
        for group in reading.groups:
            for tile in group.tiles:
                live |= by_tile[tile]
        return live

    return test


def _finder(conditions: Conditions) -> Finder:
    """What the pattern asks for comes first, and what the breakdown shows last."""
    pattern = conditions.pattern
    finders: list[Finder] = []
    if pattern.groups:
        finders.append(_groups_finder(conditions))
    if pattern.flowers:
        finders.append(lambda reading, _: _flowers(pattern.flowers, reading))
    if pattern.shows == "winning_tile":
        finders.append(_winning_tile)
    elif pattern.shows or not (finders or pattern.won_in):
        finders.append(lambda reading, _: reading.groups)
    elif not finders:
        finders.append(lambda reading, _: (reading.completed,) if reading.completed else ())
    *first, last = finders
    if not first:
        return last
    return lambda reading, live: last(reading, live) if all(find(reading, live) for find in first) else ()


def _groups_finder(conditions: Conditions) -> Finder:
    (part, table), *others = conditions.parts
    has_letters = any(word.suit or word.number for word in part.words)

    def find_all(reading: Reading, live: Bindings) -> Sequence[Group]:
        found = [group for group in reading.groups if group in table and table[group] & live]
        return found if len(found) >= part.copies else ()

    if not others and (part.copies == 1 or not (has_letters or part.different)):
        return find_all
    slots = [(part, table, copy) for part, table in conditions.parts for copy in range(part.copies)]
    # Nearly every hand is turned away by the part that the fewest groups fit.
    tables = sorted(((table, part.copies > 1) for part, table in conditions.parts), key=lambda t: len(t[0]))

    def find_each(reading: Reading, live: Bindings) -> Sequence[Group]:
        groups = reading.groups
        for table, is_repeated in tables:
            once = twice = 0
            for group in groups:
                if group in table:
                    if is_repeated:
                        twice |= once & table[group]
                    once |= table[group]
            live &= twice if is_repeated else once
            if not live:
                return ()
        return tuple(map(groups.__getitem__, _assign(slots, groups, live, ())))

    return find_each


def _assign(
    slots: Sequence[tuple[Part, ByGroup, int]],
    groups: Sequence[Group],
    live: Bindings,
    taken: tuple[int, ...],
) -> tuple[int, ...]:
    """Gives each remaining slot a group of its own, and returns the groups' positions, or none."""
    if len(taken) == len(slots):
        return taken
    part, table, copy = slots[len(taken)]
    for index in range(taken[-1] + 1 if copy else 0, len(groups)):
        group = groups[index]
        if group not in table or index in taken or not table[group] & live:
            continue
        if copy and part.different and any(groups[at].tiles[0] == group.tiles[0] for at in taken[-copy:]):
            continue
        if found := _assign(slots, groups, live & table[group], (*taken, index)):
            return found
    return ()


def _flowers(lines: tuple[str, ...], reading: Reading) -> list[Group]:
    held, position = set(reading.hand.flowers), reading.situation.seat.position
    found: list[Group] = []
    for line in lines:
        groups = flowers_named(line, position)
        if all(held.issuperset(group.tiles) for group in groups):
            found += groups
    return found


@lru_cache(MAX_CACHED_PATTERNS)
def flowers_named(line: str, position: int) -> tuple[Group, ...]:
    """A group for each word, for the seat at this position."""
    own = {"own_flower": (FLOWERS[position],), "own_season": (SEASONS[position],)}
    return tuple(
        group_of(own.get(word) or tuple(TILES[digit + word[-1]] for digit in word[:-1]))
        for word in line.split()
    )
