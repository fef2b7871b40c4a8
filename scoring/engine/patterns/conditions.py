"""A pattern's conditions as tables that say, for each tile or group, under which bindings it will do."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_

from ..tiles.groups import EVERY_GROUP, SINGLES, Group
from ..tiles.notation import KINDS, NUMBER_SUITS, Tile
from ..tiles.shapes import MAX_MELDS
from ..traits import NOTHING, OF_GROUPS, Trait, Traits, how_many
from .bindings import Bindings, any_of, letters_of
from .notation import MELDS, Pattern, melds_in

MAX_CACHED_PATTERNS = 512

ByGroup = dict[Group, Bindings]
"""A group that will never do is left out."""

_NEEDS: dict[str, Traits] = {
    "tsumo": Trait.TSUMO,
    "ron": Trait.RON,
    "east": Trait.EAST,
    "off_east": Trait.OFF_EAST,
    "only_tile": Trait.ONLY_TILE,
    "loose_tile": Trait.TSUMO | Trait.KONG,
    "robbed_kong": Trait.RON,
}


class Conditions:
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.letters = letters = letters_of(pattern)
        self.only = letters.by_tile(pattern.only.words) if pattern.only else [letters.every] * len(KINDS)
        self.some = [letters.by_tile(choice.words) for choice in pattern.some]
        self.won_on = letters.by_tile(pattern.won_on.words) if pattern.won_on else None
        self.won_in = letters.by_group(pattern.won_in) if pattern.won_in else None
        self.waiting = letters.exact_tiles(pattern.waiting.words) if pattern.waiting else None
        lines = pattern.groups or pattern.shape
        self.parts = [(part, letters.by_group(part)) for part in lines if part.form != "tiles"]
        self.exact = letters.exact_tiles([word for p in lines if p.form == "tiles" for word in p.words])
        self.allowed = self._allowed()
        """The groups that the hand may have at all."""
        self.needs = any_of(_NEEDS.get(fact, NOTHING) for fact in pattern.when)
        """The traits that `when` asks for."""
        self.has, self.lacks = self._has(), self._lacks()
        """Traits that every hand which meets the pattern has, and lacks."""
        # A reading knows which special shapes it has, even if it is divided as another of them.
        self.wanted = int(Trait.SPECIAL_SHAPE) if pattern.shape else self.has
        self.watched = self.wanted if pattern.shape else self.has | self.lacks
        """Only a reading whose watched traits are just the wanted ones is worth matching."""

    def of_tiles(self, tiles: Iterable[Tile], winning: Tile) -> Bindings:
        """The bindings that these tiles leave, however they are grouped."""
        kinds = {*tiles, winning}
        live = self.won_on[winning] if self.won_on else self.letters.every
        for by_tile in self.some:
            live &= any_of(by_tile[tile] for tile in kinds)
        return reduce(and_, map(self.only.__getitem__, kinds), live)

    def _allowed(self) -> ByGroup:
        pattern = self.pattern
        allowed = {group: reduce(and_, map(self.only.__getitem__, group.tiles)) for group in EVERY_GROUP}
        if pattern.every_group:
            by_tile = self.letters.by_tile(pattern.every_group.words)
            for group in allowed:
                allowed[group] &= any_of(by_tile[tile] for tile in group.tiles)
        for part in pattern.without:
            for group, bindings in self.letters.by_group(part).items():
                allowed[group] &= ~bindings
        ruled_out = Trait.OPEN_MELD if "concealed" in pattern.when else NOTHING
        return {group: fit for group, fit in allowed.items() if fit and not group.traits & ruled_out}

    def _has(self) -> Traits:
        has, chows, sets = self.needs, 0, 0
        for part, table in self.parts:
            shared = _shared_by(table.keys() & self.allowed.keys())
            has |= shared
            chows += part.copies * bool(shared & Trait.CHOW)
            sets += part.copies * bool(shared & Trait.SET)
        for by_tile in (*self.some, self.won_on or []):
            has |= _shared_by(SINGLES[tile] for tile, fit in enumerate(by_tile) if fit)
        if self.won_in:
            shared = _shared_by(self.won_in)
            has |= shared | (Trait.PAIR_WAIT if shared & Trait.PAIR else NOTHING)
        return has | how_many(chows=chows, sets=sets) | (Trait.FLOWER if self.pattern.flowers else NOTHING)

    def _lacks(self) -> Traits:
        """A hand with all its melds named has no others."""
        pattern, possible = self.pattern, set(self.allowed)
        if pattern.shape or melds_in(pattern.groups) == MAX_MELDS:
            named = {group for part, table in self.parts if part.form in MELDS for group in table}
            possible = {g for g in possible if g in named or not g.traits & (Trait.CHOW | Trait.SET)}
        if pattern.shape:
            kinds = {tile for _, table in self.parts for group in table for tile in group.tiles}
            kinds.update(tile for _, tiles in self.exact for tile in tiles)
            possible = {group for group in possible if kinds.issuperset(group.tiles)}
        lacks = OF_GROUPS & ~any_of(group.traits for group in possible)
        by_suit = [any_of(self.only[tile] for tile in suit) for suit in NUMBER_SUITS]
        if not any(first & second for first, second in combinations(by_suit, 2)):
            lacks |= Trait.MIXED_SUITS
        return lacks | (Trait.PAIR_WAIT if pattern.shape else NOTHING)


def _shared_by(groups: Iterable[Group]) -> Traits:
    traits = [group.traits for group in groups]
    return reduce(and_, traits) if traits else NOTHING


conditions_of = lru_cache(MAX_CACHED_PATTERNS)(Conditions)
