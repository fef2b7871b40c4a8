"""Both path finders against a search that only steps through empty cells, bending twice at most."""

from itertools import pairwise
from random import Random

import pytest

from games.shisen.engine.board import Board
from games.shisen.engine.lines import CELLS
from tests.games.play import board_of, like_pairs, random_boards

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def walks(tiles, start):
    """The fewest bends, and then steps, to each tile that can be reached."""
    found = {}

    def walk(cell, step, bends, length):
        row, column = cell = cell[0] + step[0], cell[1] + step[1]
        if cell in tiles:
            found[cell] = min(found.get(cell, (bends, length)), (bends, length))
        elif -1 <= row <= 10 and -1 <= column <= 8:
            walk(cell, step, bends, length + 1)
            if bends < 2:
                walk(cell, (step[1], step[0]), bends + 1, length + 1)
                walk(cell, (-step[1], -step[0]), bends + 1, length + 1)

    for step in STEPS:
        walk(start, step, 0, 1)
    return found


def cells_of(line):
    for (top, left), (bottom, right) in pairwise(line):
        assert top == bottom or left == right
        length = abs(bottom - top) + abs(right - left)
        for n in range(1, length + 1):
            yield top + (bottom - top) * n // length, left + (right - left) * n // length


@pytest.fixture(scope="module")
def searched():
    """Every board of 15 games, with what the search finds for each two like tiles."""
    boards = [board for seed in range(15) for board, _, _ in random_boards(seed, Random(seed))]
    cases = []
    for board in boards:
        reached = {cell: walks(board.tiles, cell) for cell in board.tiles}
        cases.append((board, {(a, b): reached[a].get(b) for a, b in like_pairs(board)}))
    assert {best and best[0] for _, pairs in cases for best in pairs.values()} == {None, 0, 1, 2}
    return cases


def test_python_joins_what_the_search_joins(searched):
    for board, pairs in searched:
        assert set(board.open_pairs()) == {pair for pair, best in pairs.items() if best}
        assert all(board.joins(b, a) == bool(best) for (a, b), best in pairs.items())


def test_javascript_draws_the_line_with_fewest_bends_and_then_the_shortest(searched, javascript):
    answers = javascript("lines", [board.rows() for board, _ in searched])
    for (board, pairs), lines in zip(searched, answers, strict=True):
        assert len(lines) == len(pairs)
        for (a, b), joins, line in lines:
            best = pairs[tuple(a), tuple(b)]
            assert joins == bool(line) == bool(best)
            if line:
                cells = list(cells_of(line))
                assert (len(line) - 2, len(cells)) == best
                assert (line[0], line[-1]) == (a, b)
                assert board.tiles.keys().isdisjoint(cells[:-1])


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        pytest.param((0, 1), (0, 6), True, id="top edge"),
        pytest.param((9, 1), (9, 6), True, id="bottom edge"),
        pytest.param((1, 0), (8, 0), True, id="left edge"),
        pytest.param((1, 7), (8, 7), True, id="right edge"),
        pytest.param((0, 0), (0, 5), True, id="corner and its row"),
        pytest.param((0, 0), (5, 0), True, id="corner and its column"),
        pytest.param((4, 4), (4, 5), True, id="neighbours"),
        pytest.param((0, 1), (1, 0), False, id="top row to left column"),
        pytest.param((0, 3), (9, 3), False, id="top row to bottom row"),
        pytest.param((0, 0), (9, 7), False, id="opposite corners"),
    ],
)
def test_on_a_full_board(first, second, joined):
    assert Board.dealt(1).joins(first, second) is joined


def test_a_fresh_board_has_9_72_open_pairs_on_average_exactly():
    full = Board.dealt(1)
    joined = sum(full.joins(a, b) for a in CELLS for b in CELLS if a < b)
    assert round(joined * 3 / 79, 2) == 9.72


def test_fresh_boards_open_only_neighbours_and_edges():
    pairs = [pair for seed in range(2000) for pair in Board.dealt(seed).open_pairs()]
    apart = [(a, b) for a, b in pairs if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 1]
    assert len(pairs) / 2000 == pytest.approx(9.72, abs=0.2)
    assert len(apart) / len(pairs) == pytest.approx(0.44, abs=0.015)
    # All along one edge, so none has a single bend.
    assert all(a[0] == b[0] in (0, 9) or a[1] == b[1] in (0, 7) for a, b in apart)


def test_random_play_keeps_five_or_six_pairs_open_and_28_in_100_games_meet_a_dead_end():
    games = [
        [(len(pairs), reshuffled) for _, pairs, reshuffled in random_boards(seed, Random(seed))]
        for seed in range(600)
    ]
    middle = [count for game in games for count, _ in game[10:30]]
    assert 5 <= sum(middle) / len(middle) <= 6
    dead_ends = sum(any(reshuffled for _, reshuffled in game) for game in games)
    assert dead_ends / 600 == pytest.approx(0.28, abs=0.05)


def test_the_documented_reshuffle():
    assert board_of("1p 2p / 2p 1p").playable(1) == board_of("1p 1p / 2p 2p")


def test_the_path_viewer_sorts_lines_and_finds_the_first_tile_in_the_way(javascript):
    full = Board.dealt(1).rows()
    across, around = javascript("candidates", [[full, [[4, 1], [4, 5]]], [full, [[0, 3], [3, 0]]]])
    assert across[0] == {"line": [[4, 1], [4, 5]], "shape": "straight", "blocker": [4, 2]}
    assert [line["shape"] for line in across].count("inner") == 9
    outer = [(line["line"][1], line["blocker"]) for line in around if line["shape"] == "outer"]
    assert sorted(outer) == [([-1, 3], [0, 0]), ([0, -1], [0, 2]), ([0, 8], [0, 4]), ([10, 3], [1, 3])]
    assert len({str(line["line"]) for line in around}) == len(around) == 20
