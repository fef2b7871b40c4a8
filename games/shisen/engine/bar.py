"""One player's energy bar. Energy is kept in ten-thousandths of a point, so it is always an integer."""

from typing import NamedTuple

POINT = 10_000
FULL = 1000 * POINT
DRAIN_PER_MS = 55
PAIR_GAIN = 8 * POINT
COMBO_GAIN = 12 * POINT
MISS_COST = 40 * POINT
HINT_COST = 100 * POINT
COMBO_WINDOW_MS = 3000


class Bar(NamedTuple):
    energy: int = FULL
    """As it stood at `at_ms`."""
    at_ms: int = 0
    pairs: int = 0
    last_pair_ms: int | None = None

    @property
    def empty_at_ms(self) -> int:
        """When the bar runs out if nothing more happens."""
        return self.at_ms - self.energy // -DRAIN_PER_MS

    def energy_at(self, at_ms: int) -> int:
        return max(0, self.energy - (at_ms - self.at_ms) * DRAIN_PER_MS)

    def after_pair(self, at_ms: int) -> "Bar":
        is_combo = self.last_pair_ms is not None and at_ms - self.last_pair_ms <= COMBO_WINDOW_MS
        gain = COMBO_GAIN if is_combo else PAIR_GAIN
        return Bar(min(FULL, self.energy_at(at_ms) + gain), at_ms, self.pairs + 1, at_ms)

    def after_paying(self, cost: int, at_ms: int) -> "Bar":
        return Bar(max(0, self.energy_at(at_ms) - cost), at_ms, self.pairs, self.last_pair_ms)
