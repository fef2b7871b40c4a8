"""Divides a hand into the parts of a special shape."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..situation import Situation
from ..tiles.groups import CONCEALED_GROUPS, PAIRS, SINGLES, Group
from ..tiles.hand import Tiles
from ..tiles.notation import KINDS, Tile
from ..tiles.shapes import Bag, Split, bag_of, kinds_short, lowest_in
from ..traits import Trait
from .bindings import Bindings, any_of
from .conditions import MAX_CACHED_PATTERNS, conditions_of
from .notation import MAX_LINES, Pattern, melds_in

_Rest = tuple[tuple[Group, ...], Bag, int, int]
"""What is still to be divided: the declared melds and the concealed tiles. Then how many more groups each
part needs, in a hex digit for each, and a bit for each tile at which a `different` part has begun a group.
"""


class _Taker(NamedTuple):
    """A part that a group fits."""

    fit: Bindings
    one: int
    """One in the part's hex digit."""
    mark: int
    """The bit that the group sets, if the part is `different`."""


class SpecialShape:
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.most_melds = melds_in(pattern.shape)
        self._conditions = conditions = conditions_of(pattern)
        self._needed = sum(part.copies * 16**index for index, (part, _) in enumerate(conditions.parts))
        self._exact = [(fit, tiles, bag_of(tiles)) for fit, tiles in conditions.exact]
        self._starting_at: list[list[tuple[Group, Bag, list[_Taker]]]] = [[] for _ in KINDS]
        self._usable = [any_of(fit for fit, tiles in conditions.exact if tile in tiles) for tile in KINDS]
        """By tile: the bindings under which some part can take it."""
        for group in CONCEALED_GROUPS:
            if takers := self._takers(group):
                self._starting_at[group.tiles[0]].append((group, bag_of(group.tiles), takers))
                for tile in group.tiles:
                    self._usable[tile] |= any_of(taker.fit for taker in takers)

    def _takers(self, group: Group) -> list[_Taker]:
        return [
            _Taker(table[group], 16**index, part.different << (group.tiles[0] * MAX_LINES + index))
            for index, (part, table) in enumerate(self._conditions.parts)
            if group in table
        ]

    def bindings_for(self, hand: Tiles, situation: Situation) -> Bindings:
        """A quick test of all but the winning tile. With no binding left, no tile can complete the shape."""
        conditions, usable = self._conditions, self._usable
        live = conditions.letters.by_winds[situation.seat, situation.round_wind]
        for tile in hand.concealed:
            live &= usable[tile]
            if not live:
                return 0
        bag, within_reach = bag_of(hand.concealed), 0
        for fit, _, exact in self._exact:
            if kinds_short(bag, exact) <= 1:
                within_reach |= fit
        if (
            not within_reach
            or conditions.needs & ~situation.traits
            or not all(meld in conditions.allowed for meld in hand.melds)
        ):
            return 0
        return live & within_reach

    def starts(
        self, hand: Tiles, winning: Tile, live: Bindings
    ) -> Iterator[tuple[Bindings, Sequence[Tile], _Rest]]:
        """Each way to take the exact tiles out of the hand: its bindings, those tiles, and the rest."""
        if not (live := live & self._usable[winning]):
            return
        bag = bag_of((*hand.concealed, winning))
        for fit, tiles, taken in self._exact:
            if live & fit and not kinds_short(bag, taken):
                allowed = live & fit & self._conditions.of_tiles(hand.held, winning)
                yield allowed, tiles, (hand.melds, bag - taken, self._needed, 0)

    def steps(self, rest: _Rest) -> Iterator[tuple[Group, Bindings, _Rest]]:
        """Gives the next declared meld, or else the lowest tile, to each part that can take it."""
        melds, bag, needed, marks = rest
        options = [(melds[0], 0, self._takers(melds[0]))] if melds else self._starting_at[lowest_in(bag)]
        for group, taken, takers in options:
            if not kinds_short(bag, taken):
                left = bag - taken
                # Marks below the lowest tile can no longer matter, and would keep equal rests apart.
                passed = 0 if melds or not left else lowest_in(left) * MAX_LINES
                for fit, one, mark in takers:
                    if needed & 15 * one and not marks & mark:
                        yield group, fit, (melds[1:], left, needed - one, (marks | mark) >> passed << passed)


class Candidate(dict[Tile, Split | None]):
    """A shape that a hand may have, with its split on each winning tile, worked out when first asked for."""

    def __init__(self, shape: SpecialShape, hand: Tiles, live: Bindings) -> None:
        self.shape, self._hand, self._live = shape, hand, live
        self._known: dict[_Rest, Bindings] = {}

    def __missing__(self, winning: Tile) -> Split | None:
        self[winning] = None
        for allowed, exact, rest in self.shape.starts(self._hand, winning, self._live):
            if chosen := allowed and allowed & self._completing(rest):
                self[winning] = _tidied(self._first_way(rest, chosen)[len(self._hand.melds) :], exact)
                break
        return self[winning]

    def _completing(self, rest: _Rest) -> Bindings:
        """Each rest is judged once, so that neither letters nor winning tiles multiply the work."""
        if not (rest[0] or rest[1]):
            return self._live
        if (found := self._known.get(rest)) is None:
            found, missing = 0, self._live
            for _, fit, after in self.shape.steps(rest):
                if fit & missing:
                    found |= fit & self._completing(after)
                    if not (missing := self._live ^ found):
                        break
            self._known[rest] = found
        return found

    def _first_way(self, rest: _Rest, chosen: Bindings) -> Split:
        if not (rest[0] or rest[1]):
            return ()
        steps = (step for step in self.shape.steps(rest) if step[1] & chosen)
        group, fit, after = next(step for step in steps if step[1] & chosen & self._completing(step[2]))
        return (group, *self._first_way(after, chosen & fit))


def candidates_among(shapes: Iterable[SpecialShape], hand: Tiles, situation: Situation) -> list[Candidate]:
    declared = len(hand.melds)
    return [
        Candidate(shape, hand, live)
        for shape in shapes
        if declared <= shape.most_melds and (live := shape.bindings_for(hand, situation))
    ]


def _tidied(groups: Split, exact: Sequence[Tile]) -> Split:
    """Loose tiles that are alike score as a pair."""
    loose = Counter([*exact, *(group.tiles[0] for group in groups if len(group.tiles) == 1)])
    tidied = [group for group in groups if len(group.tiles) > 1]
    for tile, copies in loose.items():
        tidied += [PAIRS[tile]] * (copies // 2) + [SINGLES[tile]] * (copies % 2)
    return tuple(sorted(tidied, key=lambda group: (group.tiles[0], -len(group.tiles), group.tiles)))


def melds_of(split: Split) -> Split:
    return tuple(group for group in split if group.traits & (Trait.CHOW | Trait.SET))


special_shape = lru_cache(MAX_CACHED_PATTERNS)(SpecialShape)
