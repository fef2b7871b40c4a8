from uuid import uuid4

import pytest
from django.urls import reverse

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


def test_a_played_result_is_corrected_only_through_its_match(staff, finished):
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


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"player_3": ""}, "Row 3 has a score but no player."),
        ({"score_2": ""}, "Row 2 has a player but no score."),
        ({"score_4": "1900"}, "add up to +300, not to 0"),
        ({"player_4": "Mina"}, "Row 4: Mina is already in this match."),
    ],
    ids=str,
)
def test_a_slip_on_paper_is_named_by_row_and_cause(staff, season, change, message):
    names = {f"player_{row}": name for row, name in enumerate(("Mina", "Jun", "Hana", "Leo"), start=1)}
    typed = names | {"score_1": "2400", "score_2": "2000", "score_3": "2000", "score_4": "1600"} | change
    typed = {field: player_id(text) if text and field in names else text for field, text in typed.items()}
    page = staff.browser.post(reverse("leagues:paper", args=[season]), typed | {"stack": 2000})
    assert message in page.text
    assert not Result.objects.exists()
