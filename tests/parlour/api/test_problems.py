import pytest
from django.db import OperationalError

from parlour.core.rates import Rate

JSON = "application/json"


def send(caller, body, content_type=JSON, **options):
    return caller.client.generic("POST", "/api/v1/score/", body, content_type, **options)


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b'{"outcome": ', 400, "malformed_json", "line 1, column 13"),
        (b"[]", 400, "malformed_json", "must be a JSON object"),
        (b"null", 400, "malformed_json", "must be a JSON object"),
        (b'{"outcome": NaN}', 400, "malformed_json", "out of range"),
        (b'{"outcome": 1e999}', 400, "malformed_json", "out of range"),
        (b'{"outcome": ' + b"9" * 5000 + b"}", 400, "malformed_json", "out of range"),
        (b'{"outcome": "\xff"}', 400, "malformed_json", "UTF-8"),
        (b'{"preset": "\\u0000"}', 400, "malformed_json", "cannot be shown"),
        (b'{"\\ud800": 1}', 400, "malformed_json", "cannot be shown"),
        (b'{"outcome": "draw", "outcome": "ron"}', 400, "malformed_json", "given twice"),
        (b'{"a":' * 12 + b"1" + b"}" * 12, 400, "malformed_json", "10 deep"),
        (b"[" * 30_000, 400, "malformed_json", "10 deep"),
        (b'{"preset": "' + b"x" * 70_000 + b'"}', 413, "too_large", "the limit is 64"),
        (b'{"outcome": "draw", "colour": 1}', 400, "unknown_field", "colour"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_gets_a_problem_that_names_the_cause(stranger, body, status, code, cause):
    response = send(stranger, body)

    problem = response.json()
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    assert (problem["status"], problem["code"], type(problem["errors"])) == (status, code, dict)
    assert cause in problem["detail"]


def test_a_problem_is_in_the_requests_language(stranger):
    problem = send(stranger, b'{"colour": 1}', headers={"Accept-Language": "ko-KR,ko"}).json()

    assert problem["errors"] == {"colour": ["그런 필드는 없습니다. 철자를 확인하거나 빼세요."]}


@pytest.mark.parametrize(
    ("route", "headers", "hint"),
    [
        ("matches", {}, "end with a slash"),
        ("matches/7/", {}, "Ids are UUIDs, and /api/v1/docs/ lists"),
        ("me/", {"Authorization": "Bearer abc"}, "Authorization: Token"),
    ],
)
def test_a_newcomers_slip_is_told_what_to_change(stranger, route, headers, hint):
    assert hint in stranger.get(route, headers=headers).json()["detail"]


def test_a_write_refuses_a_dry_run_that_it_cannot_give(member):
    problem = member.post("players/?dry_run=true", {"name": "Nobody"}).json()

    assert (problem["code"], list(problem["errors"])) == ("unknown_field", ["dry_run"])
    assert member.get("players/?search=Nobody").json()["results"] == []


def test_wrong_routes_methods_and_formats_are_problems_too(stranger):
    answers = [
        stranger.get("nothing/"),
        stranger.post("score"),
        stranger.get("score/"),
        send(stranger, "a", "text/csv"),
    ]

    assert [(answer.status_code, answer.json()["code"]) for answer in answers] == [
        (404, "not_found"),
        (404, "not_found"),
        (405, "method_not_allowed"),
        (415, "unsupported_media_type"),
    ]


def test_a_failing_database_is_a_problem_to_retry(stranger, monkeypatch):
    def fail(key):
        raise OperationalError("disk I/O error")

    monkeypatch.setattr("scoring.api.score.current_version", fail)

    response = stranger.post("score/", {"outcome": "draw"})

    assert (response.status_code, response.json()["code"], response["Retry-After"]) == (
        503,
        "unavailable",
        "2",
    )


class TestRates:
    @pytest.fixture(autouse=True)
    def _two_a_minute(self, monkeypatch, settings):
        settings.THROTTLE = True
        monkeypatch.setattr("parlour.members.access.REQUESTS", Rate("requests", per_minute=2))
        monkeypatch.setattr("parlour.core.rates.WINDOW_S", 10**9)

    def test_one_too_many_is_told_how_long_to_wait(self, member):
        *allowed, refused = (member.get("me/") for _ in range(3))

        assert [response.status_code for response in allowed] == [200, 200]
        assert (refused.status_code, refused.json()["code"]) == (429, "throttled")
        assert int(refused["Retry-After"]) > 0

    def test_people_at_one_address_each_have_their_own_allowance(self, member, tablet, stranger):
        statuses = [caller.get("rulesets/").status_code for caller in (member, tablet, stranger) * 2]

        assert statuses == [200] * 6

    def test_a_forwarded_header_buys_nothing(self, stranger):
        statuses = [
            stranger.get("rulesets/", headers={"X-Forwarded-For": f"10.0.0.{n}"}).status_code
            for n in range(3)
        ]

        assert statuses == [200, 200, 429]

    def test_forms_are_limited_too(self, stranger):
        assert [stranger.browser.post("/login/").status_code for _ in range(3)] == [200, 200, 429]

    def test_benchmarks_can_lift_the_limit(self, member, settings):
        settings.THROTTLE = False

        assert {member.get("me/").status_code for _ in range(3)} == {200}
