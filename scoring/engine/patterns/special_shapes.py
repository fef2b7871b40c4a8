"""Divides a hand into the parts of a special shape."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..situation import Situation
from ..tiles.groups import CONCEALED_GROUPS, PAIRS, SINGLES, Group
from ..tiles.hand import Tiles
from ..tiles.notation import KINDS, Tile
from ..tiles.shapes import Bag, Split, bag_of, holds, lowest_in
from ..traits import Trait
from .bindings import Bindings, any_of
from .conditions import MAX_CACHED_PATTERNS, conditions_of
from .notation import Pattern, melds_in

Left = tuple[int, ...]
"""How many groups each part still needs."""


class SpecialShape:
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.most_melds = melds_in(pattern.shape)
        self._conditions = conditions = conditions_of(pattern)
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
        conditions = self._conditions
        if len(hand.melds) > self.most_melds or (conditions.needs and conditions.needs & ~situation.traits):
            return 0
        live = conditions.letters.by_winds[situation.seat, situation.round_wind]
        usable = self._usable
        for tile in hand.concealed:
            live &= usable[tile]
            if not live:
                return 0
        return live if all(meld in conditions.allowed for meld in hand.melds) else 0

    def split(self, hand: Tiles, winning: Tile, live: Bindings) -> Split | None:
        """The concealed tiles and the winning one as groups, if the hand has this shape."""
        if not (live := live & self._usable[winning]):
            return None
        bag = bag_of((*hand.concealed, winning))
        ways = [(fit, tiles, bag - taken) for fit, tiles, taken in self._exact if holds(bag, taken)]
        if ways and self.pattern.keys != ["shape"]:
            live &= self._conditions.of_tiles(hand.held, winning)
        copies = tuple(part.copies for part, _ in self._conditions.parts)
        for fit, tiles, rest in ways:
            for left, used, still in self._place_melds(hand.melds, copies, (), live & fit):
                if (groups := self._cover(rest, left, used, still, {})) is not None:
                    return _tidied(groups, tiles)
        return None

    def _place_melds(
        self, melds: Sequence[Group], left: Left, used: tuple[tuple[int, Tile], ...], live: Bindings
    ) -> Iterator[tuple[Left, tuple[tuple[int, Tile], ...], Bindings]]:
        if not melds:
            yield left, used, live
            return
        meld, *rest = melds
        for index, (part, table) in enumerate(self._conditions.parts):
            mark = ((index, meld.tiles[0]),) if part.different else ()
            if left[index] and (still := live & table.get(meld, 0)) and not (mark and mark[0] in used):
                yield from self._place_melds(rest, _less(left, index), used + mark, still)

    def _cover(
        self,
        bag: Bag,
        left: Left,
        used: tuple[tuple[int, Tile], ...],
        live: Bindings,
        failed: dict[object, Bindings],
    ) -> Split | None:
        """Gives the lowest tile to each part in turn. `used` is what the `different` parts already have."""
        if not bag:
            return () if live else None
        tile = lowest_in(bag)
        used = tuple(sorted(mark for mark in used if mark[1] >= tile))
        state = (bag, left, used)
        live &= ~failed.get(state, 0)
        for index, group, taken, fit in self._starting_at[tile]:
            if left[index] and live & fit and holds(bag, taken) and (index, tile) not in used:
                mark = ((index, tile),) if self._conditions.parts[index][0].different else ()
                rest = self._cover(bag - taken, _less(left, index), used + mark, live & fit, failed)
                if rest is not None:
                    return (group, *rest)
        failed[state] = failed.get(state, 0) | live
        return None


def _less(left: Left, index: int) -> Left:
    return (*left[:index], left[index] - 1, *left[index + 1 :])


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
