"""A game: one board, and a bar for each of its one or two players."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from games.errors import IllegalMoveError

from .bar import HINT_COST, MISS_COST, Bar
from .board import Board, Pair
from .lines import BIT

PAIRS_TO_WIN = 21


class Move(NamedTuple):
    at_ms: int
    pair: Pair | None
    """Two like tiles, a miss if no line joins them. None asks for a hint."""
    seat: int = 0


class Reason(StrEnum):
    CLEARED = "cleared"
    PAIRS = "pairs"
    ENERGY = "energy"


class Ending(NamedTuple):
    reason: Reason
    at_ms: int
    winner: int | None
    """None for a draw, and for a lone player who lost."""


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    seed: int
    bars: tuple[Bar, ...] = (Bar(),)
    at_ms: int = 0
    """The time of the last move."""
    reshuffles: int = 0

    @classmethod
    def versus(cls, seed: int) -> Self:
        return cls(Board.dealt(seed), seed, (Bar(), Bar()))

    @property
    def ending(self) -> Ending:
        """How the game has ended, or else how it will if nobody moves again."""
        if not self.board.tiles:
            return Ending(Reason.CLEARED, self.at_ms, self._best_seat())
        if len(self.bars) == 1:
            return Ending(Reason.ENERGY, self.bars[0].empty_at_ms, None)
        if max(bar.pairs for bar in self.bars) >= PAIRS_TO_WIN:
            return Ending(Reason.PAIRS, self.at_ms, self._best_seat())
        empty_at_ms = [bar.empty_at_ms for bar in self.bars]
        return Ending(Reason.ENERGY, min(empty_at_ms), _sole_highest(empty_at_ms))

    def after(self, move: Move) -> Self:
        self._check(move)
        board, bar, reshuffles = self.board, self.bars[move.seat], self.reshuffles
        if move.pair is None:
            bar = bar.after_paying(HINT_COST, move.at_ms)
        elif board.joins(*move.pair):
            bar = bar.after_pair(move.at_ms)
            left = board.without(*move.pair)
            board = left.playable(self.seed)
            reshuffles += board is not left
        else:
            bar = bar.after_paying(MISS_COST, move.at_ms)
        bars = (*self.bars[: move.seat], bar, *self.bars[move.seat + 1 :])
        return type(self)(board, self.seed, bars, move.at_ms, reshuffles)

    def _check(self, move: Move) -> None:
        if move.at_ms < self.at_ms:
            raise IllegalMoveError("time_backwards")
        if move.at_ms >= (ending := self.ending).at_ms:
            raise IllegalMoveError("no_energy" if ending.reason is Reason.ENERGY else "game_finished")
        if move.pair is None:
            return
        first, second = move.pair
        if first not in BIT or second not in BIT:
            raise IllegalMoveError("off_board")
        if first == second:
            raise IllegalMoveError("same_cell")
        if first not in self.board.tiles or second not in self.board.tiles:
            raise IllegalMoveError("empty_cell")
        if self.board.tiles[first] != self.board.tiles[second]:
            raise IllegalMoveError("unlike_tiles")

    def _best_seat(self) -> int | None:
        if max(pairs := [bar.pairs for bar in self.bars]) >= PAIRS_TO_WIN:
            return _sole_highest(pairs)
        return _sole_highest([bar.energy_at(self.at_ms) for bar in self.bars])


def _sole_highest(figures: list[int]) -> int | None:
    highest = max(figures)
    return figures.index(highest) if figures.count(highest) == 1 else None
