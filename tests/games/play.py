"""Made-up players for tests and benchmarks."""

from itertools import combinations

from games.shisen.engine.board import Board
from games.shisen.engine.game import Game, Move
from games.shisen.engine.lines import CELLS
from games.twentyone.engine.cards import sum_of


def board_of(rows):
    """From the API's rows, or from a picture such as "1p 2p / -- 1p" of the top left corner."""
    if isinstance(rows, str):
        rows = [line.split() for line in rows.split("/")]
    tiles = {
        (r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile and tile != "--"
    }
    return Board.of(tiles.values(), tiles)


def like_pairs(board):
    by_kind = {}
    for cell in CELLS:
        by_kind.setdefault(board.tiles.get(cell), []).append(cell)
    return [pair for kind, cells in by_kind.items() if kind for pair in combinations(cells, 2)]


def blocked_pair(board):
    return next(pair for pair in like_pairs(board) if not board.joins(*pair))


def random_boards(seed, chance):
    """Each board of a game in which any open pair is as likely as another, and whether it was reshuffled."""
    board, reshuffled = Board.dealt(seed), False
    while board.tiles:
        pairs = list(board.open_pairs())
        yield board, pairs, reshuffled
        left = board.without(*chance.choice(pairs))
        board = left.playable(seed)
        reshuffled = board is not left


def solution(attempt, *, pairs=40, every_ms=1000):
    """Moves for a try, as the API gave it."""
    game, moves = Game(board_of(attempt["board"]), attempt["shuffle_seed"]), []
    for number in range(1, pairs + 1):
        move = Move(number * every_ms, next(game.board.open_pairs()))
        game = game.after(move)
        moves.append({"at_ms": move.at_ms, "pair": move.pair})
    return moves


def stand_on(enough, hand):
    return "stand" if sum_of(hand) >= enough else "draw"
