"""One way to divide a hand into groups. A pattern is matched against one of these."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ..situation import Situation
from ..traits import Traits
from .groups import Group
from .hand import Tiles


class Reading(NamedTuple):
    hand: Tiles
    situation: Situation
    groups: tuple[Group, ...]
    """Every tile but the flowers, the winning tile included."""
    completed: Group | None
    """Where the winning tile went. None for a loser, and in a special shape."""
    traits: Traits
    shapes: Collection[object] = ()
    """The patterns of the special shapes that this is a reading of."""

    def having(self, traits: Traits) -> list[Group]:
        return [group for group in self.groups if group.traits & traits == traits]


Detector = Callable[[Reading], Sequence[Group]]
"""Gives the groups that earn an item, or none. An item that can count twice counts once for each."""
