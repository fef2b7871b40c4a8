from uuid import uuid4

import pytest

from games.shisen.engine.board import TILES
from games.shisen.models import DailyBoard
from games.shuffle import Generator
from tests.conftest import sign_up
from tests.games.play import blocked_pair, board_of, solution

pytestmark = pytest.mark.usefixtures("clock")
TRIES = "games/shisen/tries/"


def submit(member, attempt, moves, **options):
    return member.post(f"{TRIES}{attempt['id']}/result/", {"moves": moves}, **options)


def finish(member, clock, **pace):
    attempt = member.create(TRIES)
    moves = solution(attempt, **pace)
    clock.wait(milliseconds=moves[-1]["at_ms"])
    assert submit(member, attempt, moves).status_code == 201


def ranking(member, query=""):
    return member.read(f"games/shisen/ranking/{query}")["results"]


def test_everyone_gets_one_board_a_day_by_the_parlours_date(member, owner, stranger, clock):
    clock.set("2026-12-26 00:01")
    attempt, other = member.create(TRIES), owner.create(TRIES)
    assert attempt["date"] == "2026-12-26"
    assert [len(row) for row in attempt["board"]] == [8] * 10
    assert sorted(tile for row in attempt["board"] for tile in row) == sorted(TILES)
    assert stranger.read("games/shisen/board/") == {
        key: other[key] for key in ("date", "board", "shuffle_seed")
    }
    assert other["board"] == attempt["board"]
    assert member.read(TRIES)["results"] == [attempt] == [member.read(f"{TRIES}{attempt['id']}/")]


def test_a_board_follows_from_no_date_and_tomorrows_does_not_exist(member):
    first = member.read("games/shisen/board/?date=2026-12-26")
    assert member.post(TRIES, {"date": "2026-12-26"}).json()["code"] == "unknown_field"
    assert ranking(member, "?date=2026-12-26") == []
    assert [str(board) for board in DailyBoard.objects.all()] == [first["date"]] == ["2026-12-25"]
    DailyBoard.objects.all().delete()
    assert member.read("games/shisen/board/")["board"] != first["board"]


def test_a_try_takes_the_clients_id_unless_any_puzzle_has_used_it(member):
    body = {"id": str(uuid4())}
    assert member.create(TRIES, **body)["id"] == body["id"]
    used = member.create("games/twenty-one/tries/")["id"]
    assert member.post(TRIES, {"id": used}).json()["code"] == "id_reused"


def test_the_server_computes_the_result(member, clock):
    attempt = member.create(TRIES)
    miss = {"at_ms": 100, "pair": blocked_pair(board_of(attempt["board"]))}
    clock.wait(seconds=5)
    result = submit(
        member, attempt, [miss, {"at_ms": 200, "hint": True}, *solution(attempt, pairs=2, every_ms=1001)]
    )
    facts = {
        "cleared": False,
        "pairs": 2,
        "energy": 868.989,
        "elapsed_ms": 2002,
        "try_number": 1,
        "late": False,
    }
    assert (result.status_code, result.json()) == (201, facts)
    [row] = ranking(member)
    assert row == facts | {"rank": 1, "player": row["player"]}
    assert row["player"]["name"] == "Mina"


def test_a_result_sent_twice_counts_once_however_late(member, clock):
    attempt = member.create(TRIES)
    moves = solution(attempt, pairs=2)
    first = submit(member, attempt, moves)
    clock.wait(days=2)
    again = submit(member, attempt, moves)
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert submit(member, attempt, moves[:1]).json()["code"] == "try_finished"
    assert len(ranking(member, "?date=2026-12-25")) == 1


HINT = {"at_ms": 1000, "hint": True}


@pytest.mark.parametrize(
    ("after_a_pair", "code"),
    [
        (lambda first: [first], "empty_cell"),
        (lambda first: [HINT | {"at_ms": 999}], "time_backwards"),
        (lambda first: [HINT | {"at_ms": -1}], "time_backwards"),
        (lambda first: [HINT | {"at_ms": 12_001}], "time_ahead"),
        (lambda first: [HINT | {"at_ms": 10**30}], "no_energy"),
        (lambda first: [HINT] * 11, "no_energy"),
        (lambda first: [HINT] * 100, "too_many_moves"),
        (lambda first: [first | {"pair": [[0, 0], [10, 0]]}], "off_board"),
        (lambda first: [first | {"pair": [[0, 0], [0, -1]]}], "off_board"),
        (lambda first: [first | {"pair": [[0, 0], [0, 0]]}], "same_cell"),
        (lambda first: [first | {"pair": [[0, 0]]}], "invalid"),
        (lambda first: [first | {"pair": [[0, 0], [0, True]]}], "invalid"),
        (lambda first: [first | {"pair": ["00", "01"]}], "invalid"),
        (lambda first: [first | HINT], "invalid"),
        (lambda first: [HINT | {"at_ms": 1000.5}], "invalid"),
        (lambda first: [HINT | {"hint": 1}], "invalid"),
        (lambda first: [None], "invalid"),
        (lambda first: [HINT | {"energy": 1000}], "unknown_field"),
    ],
)
def test_a_bad_move_is_named_and_ranks_nothing(member, clock, after_a_pair, code):
    attempt = member.create(TRIES)
    [first] = solution(attempt, pairs=1)
    moves = [first, *after_a_pair(first)]
    clock.wait(seconds=10)
    problem = submit(member, attempt, moves).json()
    assert (problem["status"], problem["code"]) == (400, code)
    assert list(problem["errors"]) == [f"moves.{len(moves) - 1}"]
    assert problem["detail"].startswith(f"Move {len(moves)}: ")
    assert ranking(member) == []
    assert submit(member, attempt, [first, HINT | {"at_ms": 12_000}]).status_code == 201


def test_a_move_after_the_last_pair_is_refused_in_the_requests_language(member, clock):
    attempt = member.create(TRIES)
    moves = [*solution(attempt, every_ms=10), HINT]
    problem = submit(member, attempt, moves, headers={"Accept-Language": "ko"}).json()
    assert problem["detail"] == "41번째 수: 이미 끝난 게임입니다."


@pytest.mark.parametrize("body", [{}, {"moves": {}}, {"moves": None}, {"moves": [], "energy": 1000}])
def test_nothing_but_a_list_of_moves_is_believed(member, body):
    assert member.post(f"{TRIES}{member.create(TRIES)['id']}/result/", body).status_code == 400


@pytest.mark.parametrize(("wait_ms", "late"), [(31_000, False), (31_001, True)])
def test_a_result_over_30_s_after_its_last_move_is_marked(member, clock, wait_ms, late):
    attempt = member.create(TRIES)
    clock.wait(milliseconds=wait_ms)
    submit(member, attempt, [HINT])
    assert ranking(member)[0]["late"] is late


def test_a_try_belongs_to_the_day_it_began_until_one_in_the_morning(member, clock):
    clock.set("2026-12-25 23:59")
    in_time, too_late = member.create(TRIES), member.create(TRIES)
    clock.set("2026-12-26 00:59:59")
    assert submit(member, in_time, [HINT]).status_code == 201
    clock.wait(seconds=1)
    problem = submit(member, too_late, []).json()
    assert (problem["status"], problem["code"]) == (409, "day_closed")
    assert (len(ranking(member, "?date=2026-12-25")), ranking(member)) == (1, [])


def test_cleared_boards_come_first_then_pairs_then_energy_then_time(member, clock):
    paces = {
        "many": {"pairs": 39, "every_ms": 10},
        "slower": {"every_ms": 600},
        "weary": {"every_ms": 5000},
        "quick": {"every_ms": 500},
        "level": {"every_ms": 500},
        "few": {"pairs": 3},
    }
    for name, pace in paces.items():
        finish(sign_up(name), clock, **pace)
    order = [(row["rank"], row["player"]["name"]) for row in ranking(member)]
    assert order == [(1, "quick"), (1, "level"), (3, "slower"), (4, "weary"), (5, "many"), (6, "few")]


def test_the_best_try_counts_with_its_number(member, clock):
    for pairs in (2, 5, 5, 3):
        finish(member, clock, pairs=pairs)
    assert [(row["pairs"], row["try_number"]) for row in ranking(member)] == [(5, 2)]


def test_tries_are_for_members_and_each_ones_own(member, owner, tablet, stranger):
    attempt = member.create(TRIES)
    statuses = [submit(caller, attempt, []).status_code for caller in (stranger, tablet, owner)]
    assert statuses == [401, 403, 404]
    assert owner.read(TRIES)["results"] == []
    assert submit(member, {"id": uuid4()}, []).status_code == 404


def test_the_schema_gives_the_reshuffles_test_vector(stranger):
    schema = stranger.get("schema/?format=json").content.decode()
    generator = Generator.from_text("1:1p2p" + "--" * 6 + "2p1p" + "--" * 70)
    assert ", ".join(str(generator.next()) for _ in range(3)) in schema
    assert Generator(1344400114).next() == 3227949880
    assert "1344400114" in schema
