"""A game: five stages of four hands each, from one deck."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from games.errors import IllegalMoveError

from .cards import LIMIT, RANKS, points_of, sum_of

TARGETS = (30, 38, 46, 54, 62)
HANDS_PER_STAGE = 4


class Action(StrEnum):
    DRAW = "draw"
    STAND = "stand"


class Ending(StrEnum):
    CLEARED = "cleared"
    OUT_OF_HANDS = "out_of_hands"
    OUT_OF_CARDS = "out_of_cards"
    DAY_CLOSED = "day_closed"


class StageProgress(NamedTuple):
    """A game's stage, with the score and the hands left in it."""

    stage: int = 1
    stage_score: int = 0
    hands_left: int = HANDS_PER_STAGE

    @property
    def target(self) -> int:
        return TARGETS[self.stage - 1]

    @property
    def ending(self) -> Ending | None:
        if self.stage_score >= self.target:
            return Ending.CLEARED
        return None if self.hands_left else Ending.OUT_OF_HANDS

    def after_hand(self, points: int) -> "StageProgress":
        if self.stage_score + points >= self.target and self.stage < len(TARGETS):
            return StageProgress(self.stage + 1)
        return StageProgress(self.stage, self.stage_score + points, self.hands_left - 1)


FIRST_STAGE = StageProgress()


class PlayedHand(NamedTuple):
    stage: int
    cards: tuple[str, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Game:
    undrawn: tuple[str, ...]
    """Top card first."""
    hand: tuple[str, ...] = ()
    progress: StageProgress = FIRST_STAGE
    played: tuple[PlayedHand, ...] = ()
    ending: Ending | None = None

    @classmethod
    def replayed(cls, deck: Iterable[str], actions: Iterable[Action]) -> Self:
        game = cls(tuple(deck))
        for action in actions:
            game = game.after(action)
        return game

    @property
    def total(self) -> int:
        return sum(hand.points for hand in self.played)

    @property
    def busts(self) -> int:
        return sum(not hand.points for hand in self.played)

    @property
    def remaining(self) -> dict[str, int]:
        return {rank: self.undrawn.count(rank) for rank in RANKS}

    def after(self, action: Action) -> Self:
        if self.ending:
            raise IllegalMoveError("game_finished")
        if action is Action.DRAW and self.undrawn:
            drawn = replace(self, undrawn=self.undrawn[1:], hand=(*self.hand, self.undrawn[0]))
            return drawn._hand_ended() if sum_of(drawn.hand) >= LIMIT else drawn
        if self.hand:
            return self._hand_ended()
        if action is Action.STAND:
            raise IllegalMoveError("empty_hand")
        return replace(self, ending=Ending.OUT_OF_CARDS)

    def ended_with_day(self) -> Self:
        """The game as the close of its day leaves it: cards still in hand score nothing."""
        return replace(self, ending=self.ending or Ending.DAY_CLOSED)

    def _hand_ended(self) -> Self:
        hand = PlayedHand(self.progress.stage, self.hand, points_of(self.hand))
        progress = self.progress.after_hand(hand.points)
        return replace(self, hand=(), progress=progress, played=(*self.played, hand), ending=progress.ending)
