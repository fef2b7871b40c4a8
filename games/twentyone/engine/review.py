"""Looking back at a game: the risk behind each decision, and the best total possible."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .cards import LIMIT, points_of, sum_of
from .game import FIRST_STAGE, Action, Game, StageProgress


class Risk(NamedTuple):
    stage: int
    hand: tuple[str, ...]
    action: Action
    card: str | None
    """What the draw brought."""
    busting_cards: int
    cards_left: int

    @property
    def is_bust(self) -> bool:
        return self.card is not None and sum_of((*self.hand, self.card)) > LIMIT


def risks(deck: Iterable[str], actions: Iterable[Action]) -> Iterator[Risk]:
    """One for each decision. Drawing a hand's first card is no decision, as an empty hand cannot stand."""
    game = Game(tuple(deck))
    for action in actions:
        if game.hand:
            card = game.undrawn[0] if action is Action.DRAW and game.undrawn else None
            busting = sum(sum_of((*game.hand, other)) > LIMIT for other in game.undrawn)
            yield Risk(game.progress.stage, game.hand, action, card, busting, len(game.undrawn))
        game = game.after(action)


def best_total(deck: Sequence[str]) -> int:
    """The total of a player who knows the order of the deck."""
    hands_from = [list(_hands(deck, start)) for start in range(len(deck) + 1)]

    @cache
    def best(start: int, progress: StageProgress) -> int:
        if progress.ending:
            return 0
        totals = (points + best(end, progress.after_hand(points)) for end, points in hands_from[start])
        return max(totals, default=0)

    return best(0, FIRST_STAGE)


def _hands(deck: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
    """Each place at which a hand begun at `start` can end, with its points."""
    for end in range(start + 1, len(deck) + 1):
        yield end, points_of(deck[start:end])
        if sum_of(deck[start:end]) >= LIMIT:
            return
