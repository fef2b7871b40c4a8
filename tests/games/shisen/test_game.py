from dataclasses import replace

import pytest

from games.errors import IllegalMoveError
from games.shisen.engine.bar import FULL, POINT, Bar
from games.shisen.engine.board import Board
from games.shisen.engine.game import Ending, Game, Move, Reason
from tests.games.play import blocked_pair, board_of

SOLO = Game(Board.dealt(1), 1)


def play(game, *moves):
    """Each move is its time, "pair", "miss" or "hint", and perhaps a seat."""
    for at_ms, kind, *seat in moves:
        pair = (
            next(game.board.open_pairs())
            if kind == "pair"
            else blocked_pair(game.board)
            if kind == "miss"
            else None
        )
        game = game.after(Move(at_ms, pair, *seat))
    return game


@pytest.mark.parametrize(
    ("moves", "energy"),
    [
        pytest.param([(10_000, "pair")], 953, id="a pair gives 8"),
        pytest.param([(10_000, "pair"), (13_000, "pair")], 948.5, id="a combo gives 12 at 3,000 ms"),
        pytest.param([(10_000, "pair"), (13_001, "pair")], 944.4945, id="and not at 3,001"),
        pytest.param(
            [(10_000, "pair"), (11_000, "miss"), (12_000, "pair")], 914, id="a miss breaks no combo"
        ),
        pytest.param([(2000, "pair")], 997, id="the first pair is no combo"),
        pytest.param([(100, "pair")], 1000, id="1,000 is the most"),
        pytest.param([(0, "miss")], 960, id="a miss costs 40"),
        pytest.param([(0, "hint")], 900, id="a hint costs 100"),
        pytest.param([(180_000, "hint")], 0, id="0 is the least"),
    ],
)
def test_energy(moves, energy):
    assert play(SOLO, *moves).bars[0].energy / POINT == energy


def test_doing_nothing_empties_the_bar_in_181_8_seconds():
    assert SOLO.ending == Ending(Reason.ENERGY, 181_819, None)
    assert play(SOLO, (181_818, "pair")).bars[0].pairs == 1


@pytest.mark.parametrize(("every_ms", "seconds"), [(3001, 240.0), (3000, 268.4)])
def test_the_time_that_forty_pairs_allow(every_ms, seconds):
    game = play(SOLO, *[(n * every_ms, "pair") for n in range(1, 41)])
    assert game.ending == Ending(Reason.CLEARED, 40 * every_ms, 0)
    assert round(game.bars[0].empty_at_ms / 1000, 1) == seconds


def test_a_dead_end_is_reshuffled_for_free():
    game = play(Game(board_of("1p 2p 3p 3p / 2p 1p"), 1), (10_000, "pair"))
    assert game.reshuffles == 1
    assert list(game.board.tiles) == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert sorted(game.board.tiles.values()) == ["1p", "1p", "2p", "2p"]
    assert any(game.board.open_pairs())
    assert game.bars[0].energy == 953 * POINT


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move(4, None), "time_backwards"),
        (Move(181_819, None), "no_energy"),
        (Move(5, ((0, 0), (0, 8))), "off_board"),
        (Move(5, ((-1, 0), (0, 0))), "off_board"),
        (Move(5, ((0, 0), (0, 0))), "same_cell"),
        (Move(5, ((0, 0), (5, 5))), "empty_cell"),
        (Move(5, ((0, 0), (0, 1))), "unlike_tiles"),
    ],
)
def test_illegal_moves(move, code):
    with pytest.raises(IllegalMoveError, match=code):
        Game(board_of("1p 2p 2p 1p"), 1, at_ms=5).after(move)


def test_versus_ends_at_once_at_21_pairs():
    game = play(Game.versus(1), *[(n, "pair", 1) for n in range(21)])
    assert game.ending == Ending(Reason.PAIRS, 20, 1)
    with pytest.raises(IllegalMoveError, match="game_finished"):
        play(game, (20, "pair", 0))


@pytest.mark.parametrize(("own", "other", "winner"), [(500, 507, 0), (500, 509, 1), (500, 508, None)])
def test_at_20_all_more_energy_wins(own, other, winner):
    bars = Bar(own * POINT, pairs=19), Bar(other * POINT, pairs=20)
    assert play(Game(board_of("1p 1p"), 1, bars), (0, "pair", 0)).ending == Ending(Reason.CLEARED, 0, winner)


def test_the_last_pair_as_the_21st_beats_more_energy():
    bars = Bar(POINT, pairs=20), Bar(FULL, pairs=19)
    assert play(Game(board_of("1p 1p"), 1, bars), (0, "pair", 0)).ending.winner == 0


def test_whoever_runs_out_of_energy_first_loses_whatever_their_pairs():
    game = replace(Game.versus(1), bars=(Bar(11 * POINT, pairs=20), Bar()))
    assert game.ending == Ending(Reason.ENERGY, 2000, 1)
    assert Game.versus(1).ending.winner is None
