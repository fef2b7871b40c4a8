"""The small generator behind every shuffle that the server and a browser must repeat alike.

A few outputs give its state away, so nothing secret may come from it. The browser has it in daily/shuffle.js.
"""

from collections.abc import Iterable
from typing import Self, TypeVar

T = TypeVar("T")
SEED_BITS = 32
_MASK = (1 << SEED_BITS) - 1


class Generator:
    """Mulberry32."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Seeded with the 32-bit FNV-1a hash of ASCII text."""
        seed = 0x811C9DC5
        for byte in text.encode("ascii"):
            seed = (seed ^ byte) * 0x01000193 & _MASK
        return cls(seed)

    def next(self) -> int:
        self._state = mixed = (self._state + 0x6D2B79F5) & _MASK
        mixed = (mixed ^ mixed >> 15) * (mixed | 1) & _MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
        return mixed ^ mixed >> 14

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place down."""
        order = list(things)
        for place in range(len(order) - 1, 0, -1):
            other = self.next() % (place + 1)
            order[place], order[other] = order[other], order[place]
        return order
