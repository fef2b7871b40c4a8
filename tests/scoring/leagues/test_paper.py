from uuid import uuid4

import pytest

from scoring.leagues.models import Result
from tests.scoring.leagues.secretary import player_id, refusal


def test_a_retry_stores_nothing_even_after_the_close(secretary, staff, season):
    body = {"id": str(uuid4()), "season": season, "scores": secretary.scores(A=12.5, B=-3)}
    assert [staff.post("results/", body).status_code for _ in range(2)] == [201, 200]
    assert refusal(staff.post("results/", body | {"scores": secretary.scores(A=1, B=2)})) == (
        409,
        "id_reused",
    )
    secretary.do(f"seasons/{season}/close/")
    assert staff.post("results/", body).status_code == 200
    assert secretary.column(season, "net") == {"A": 12.5, "B": -3}


def test_it_can_be_corrected_and_then_voided(secretary, staff, season):
    result = secretary.paper(season, A=5, B=-5)
    corrected = secretary.do(f"results/{result}/correct/", scores=secretary.scores(A=-5, C=5))
    assert (corrected["date"], secretary.column(season, "net")) == ("2020-03-06", {"A": -5, "C": 5})
    assert secretary.do(f"results/{result}/void/")["status"] == "void"
    assert secretary.standings(season) == []
    assert refusal(staff.post(f"results/{result}/void/")) == (409, "result_void")


def test_a_played_result_is_mended_only_through_its_match(staff, finished):
    assert refusal(staff.post(f"results/{Result.objects.get().pk}/void/")) == (409, "has_ledger")


@pytest.mark.parametrize(
    ("names", "score", "more", "code"),
    [
        ("A", 1, {}, "invalid"),
        ("ABCDEFGHI", 1, {}, "invalid"),
        ("AB", 0.001, {}, "invalid"),
        ("AB", 1e15, {}, "invalid"),
        ("ABA", 1, {}, "seated_twice"),
        ("AB", 1, {"date": "9999-12-31"}, "future_date"),
        ("AB", 1, {"season": "00000000-0000-4000-8000-000000000000"}, "unknown_season"),
    ],
)
def test_a_bad_result_stores_nothing(staff, season, names, score, more, code):
    scores = [{"player": player_id(name), "score": score} for name in names]
    assert refusal(staff.post("results/", {"season": season, "scores": scores} | more)) == (400, code)
    assert not Result.objects.exists()
