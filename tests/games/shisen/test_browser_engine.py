"""The JavaScript engine: it agrees with Python, and has taps, hints and the computer besides."""

import json
from collections import Counter
from random import Random
from statistics import mean

import pytest

from games.errors import IllegalMoveError
from games.shisen.engine.board import Board
from games.shisen.engine.game import Game, Move
from games.shisen.engine.lines import CELLS
from tests.games.play import board_of, like_pairs

GAMES = 2000


def any_pair(board, chance):
    roll = chance.random()
    if roll < 0.02 or not board.tiles:
        return None
    if roll < 0.06:
        return tuple((chance.randint(-1, 10), chance.randint(-1, 8)) for _ in range(2))
    return chance.choice(like_pairs(board)) if roll < 0.1 else next(board.open_pairs())


def random_game(seed):
    """Moves, good and bad, until the game is over; and Python's state or refusal after each."""
    chance, players = Random(seed), seed % 2 + 1
    seed = chance.getrandbits(32)
    game = Game.versus(seed) if players == 2 else Game(Board.dealt(seed), seed)
    pace_ms, moves, states = chance.choice([500, 4000, 12_000]), [], []
    while not {"no_energy", "game_finished"} & {str(state) for state in states[-1:]}:
        gap_ms = chance.choice([3000, 3001, chance.randint(-20, pace_ms), chance.randint(0, pace_ms)])
        moves.append(Move(game.at_ms + gap_ms, any_pair(game.board, chance), chance.randrange(players)))
        try:
            game = game.after(moves[-1])
        except IllegalMoveError as error:
            states.append(error.code)
        else:
            tiles = "".join([game.board.tiles.get(cell, "--") for cell in CELLS])
            states.append([tiles, game.bars, game.reshuffles, game.ending])
    return {"seed": seed, "players": players, "moves": moves}, json.loads(json.dumps(states))


def test_the_engines_agree_after_every_move(javascript):
    games, expected = zip(*map(random_game, range(GAMES)), strict=True)
    for game, ours, theirs in zip(games, expected, javascript("shisen", games), strict=True):
        assert theirs == ours, game["seed"]
    states = [state for game in expected for state in game]
    assert len({state for state in states if isinstance(state, str)}) == 7
    met = Counter((state[3][0], state[2] > 0) for state in states if isinstance(state, list))
    assert len(met) == 6, "Every ending is met, with and without a reshuffle."


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        pytest.param(
            [[0, 0], [0, 1]], {"selected": [0, 1], "misses": 0}, id="another kind moves the selection"
        ),
        pytest.param([[0, 0], [0, 0]], {"selected": None, "misses": 0}, id="a second tap lets go"),
        pytest.param([[0, 0], [5, 5]], {"selected": [0, 0]}, id="an empty cell does nothing"),
        pytest.param([[0, 0], [1, 1]], {"selected": None, "misses": 1}, id="a miss"),
        pytest.param([[0, 2], [0, 3]], {"selected": None, "pairs": 1}, id="a pair"),
        pytest.param(["hint", {"theirs": [[0, 4], [0, 5]]}], {"hint": [[0, 2], [0, 3]]}, id="a hint stays"),
        pytest.param(["hint", [0, 2], [0, 3]], {"hint": None}, id="until it is taken"),
        pytest.param([[0, 2], {"theirs": [[0, 2], [0, 3]]}], {"selected": None}, id="their pair takes it"),
        pytest.param([[0, 0], {"theirs": [[0, 2], [0, 3]]}], {"selected": [0, 0]}, id="or leaves it"),
        pytest.param(
            [[0, 0], {"theirs": [[0, 2], [0, 3]]}, {"theirs": [[0, 4], [0, 5]]}],
            {"selected": None},
            id="a reshuffle clears it",
        ),
    ],
)
def test_taps(javascript, steps, expected):
    [sitting] = javascript(
        "sitting", [{"board": board_of("1p 2p 3p 3p 4p 4p / 2p 1p").rows(), "steps": steps}]
    )
    assert {key: sitting[key] for key in expected} == expected


def test_the_computer_takes_human_time_and_gets_stronger(javascript):
    pace_ms, misses = [], []
    for strength in ("easy", "normal", "hard"):
        moves = [
            move for game in javascript("computer", [[seed, strength] for seed in range(12)]) for move in game
        ]
        assert min(ms for ms, _ in moves) > 1000
        pace_ms.append(mean(ms for ms, _ in moves))
        misses.append(sum(not joined for _, joined in moves))
    assert pace_ms == sorted(pace_ms, reverse=True)
    assert misses == sorted(misses, reverse=True)
    assert misses[0] > misses[2]
