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
from .notation import Pattern, melds_in


class _Rest(NamedTuple):
    """What is still to be divided."""

    melds: tuple[Group, ...]
    bag: Bag
    needed: tuple[int, ...]
    """How many more groups each part needs."""
    used: frozenset[tuple[int, Tile]] = frozenset()
    """Each `different` part, with a tile at which it may not start another group."""


class SpecialShape:
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.most_melds = melds_in(pattern.shape)
        self._conditions = conditions = conditions_of(pattern)
        self._copies = tuple(part.copies for part, _ in conditions.parts)
        self._exact = [(fit, tiles, bag_of(tiles)) for fit, tiles in conditions.exact]
        self._starting_at: list[list[tuple[int, Group, Bag, Bindings]]] = [[] for _ in KINDS]
        """By a group's first tile: the part that it fits, the group, its tiles, and its bindings."""
        self._usable = [any_of(fit for fit, tiles in conditions.exact if tile in tiles) for tile in KINDS]
        """By tile: the bindings under which some part can take it."""
        for group in CONCEALED_GROUPS:
            for index, (_, table) in enumerate(conditions.parts):
                if fit := table.get(group):
                    self._starting_at[group.tiles[0]].append((index, group, bag_of(group.tiles), fit))
                    for tile in group.tiles:
                        self._usable[tile] |= fit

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

    def split(self, hand: Tiles, winning: Tile, live: Bindings) -> Split | None:
        """The concealed tiles and the winning one as groups, if the hand has this shape."""
        if not (live := live & self._usable[winning]):
            return None
        bag = bag_of((*hand.concealed, winning))
        for fit, tiles, taken in self._exact:
            if live & fit and not kinds_short(bag, taken):
                allowed = live & fit & self._conditions.of_tiles(hand.held, winning)
                groups = self._divide(_Rest(hand.melds, bag - taken, self._copies), allowed)
                if groups is not None:
                    return _tidied(groups[len(hand.melds) :], tiles)
        return None

    def _divide(self, start: _Rest, live: Bindings) -> Split | None:
        """Each rest is judged once for all bindings, so that letters cannot multiply the work."""
        known: dict[_Rest, Bindings] = {}

        def completing(rest: _Rest) -> Bindings:
            if not (rest.bag or rest.melds):
                return live
            if rest not in known:
                steps = self._steps(rest)
                known[rest] = any_of(fit & completing(after) for _, fit, after in steps if fit & live)
            return known[rest]

        groups, rest, chosen = [], start, completing(start)
        while chosen and (rest.bag or rest.melds):
            group, fit, rest = next(
                s for s in self._steps(rest) if s[1] & chosen and s[1] & chosen & completing(s[2])
            )
            groups.append(group)
            chosen &= fit
        return tuple(groups) if chosen else None

    def _steps(self, rest: _Rest) -> Iterator[tuple[Group, Bindings, _Rest]]:
        """Gives the next declared meld, or else the lowest tile, to each part that can take it."""
        melds, bag, needed, used = rest
        parts = self._conditions.parts
        if melds:
            options = [(index, melds[0], 0, table.get(melds[0], 0)) for index, (_, table) in enumerate(parts)]
        else:
            options = self._starting_at[lowest_in(bag)]
        for index, group, taken, fit in options:
            if (
                needed[index]
                and not kinds_short(bag, taken)
                and (mark := (index, group.tiles[0])) not in used
            ):
                marks = used | {mark} if parts[index][0].different else used
                if marks and not melds and bag != taken:
                    marks = frozenset(each for each in marks if each[1] >= lowest_in(bag - taken))
                fewer = (*needed[:index], needed[index] - 1, *needed[index + 1 :])
                yield group, fit, _Rest(melds[1:], bag - taken, fewer, marks)


class Candidate(dict[Tile, Split | None]):
    """A shape that a hand may have, with its split on each winning tile, worked out when first asked for."""

    def __init__(self, shape: SpecialShape, hand: Tiles, live: Bindings) -> None:
        self.shape, self._hand, self._live = shape, hand, live

    def __missing__(self, winning: Tile) -> Split | None:
        return self.setdefault(winning, self.shape.split(self._hand, winning, self._live))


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
