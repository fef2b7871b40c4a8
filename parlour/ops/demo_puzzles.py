"""Has the demo's made-up players play today's puzzles, through the same services as real ones."""

from collections.abc import Sequence
from random import Random
from uuid import uuid4

from games.shisen import tries
from games.shisen.engine.game import Move
from games.twentyone import services
from games.twentyone.engine.cards import sum_of
from games.twentyone.engine.game import Action
from games.twentyone.selectors import position_of
from parlour.members.models import Player


def play_puzzles(players: Sequence[Player], chance: Random) -> None:
    for player in players:
        _play_shisen(player, pairs=chance.randint(12, 40), every_ms=chance.randint(1500, 3000))
        _play_twenty_one(player, stands_on=chance.randint(14, 19))


def _play_shisen(player: Player, *, pairs: int, every_ms: int) -> None:
    attempt = tries.start_try(player=player)
    # The server refuses moves that are ahead of its clock.
    attempt.started_at -= pairs * every_ms * tries.MILLISECOND
    attempt.save(update_fields=["started_at"])
    game, moves = attempt.board.new_game, []
    for number in range(1, pairs + 1):
        moves.append(Move(number * every_ms, next(game.board.open_pairs())))
        game = game.after(moves[-1])
    tries.submit(attempt=attempt, moves=moves)


def _play_twenty_one(player: Player, *, stands_on: int) -> None:
    attempt, _is_new = services.begin(player=player)
    while not (position := position_of(attempt)).game.ending:
        action = Action.STAND if sum_of(position.game.hand) >= stands_on else Action.DRAW
        services.decide(attempt=attempt, decision_id=uuid4(), version=position.version, action=action)
