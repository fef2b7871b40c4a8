from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone
from knox.models import AuthToken

from parlour.members import sign_in
from tests.conftest import PASSWORD, Caller, sign_up


def log_in(username="mina", password=PASSWORD, **options):
    return Caller().post("auth/login/", {"username": username, "password": password}, **options)


def test_a_password_buys_a_token_until_logout(member):
    app = Caller(log_in(" Mina").json()["token"])
    assert app.read("me/")["player"]["name"] == "Mina"

    assert app.post("auth/logout/").status_code == 200
    assert (app.get("me/").status_code, member.get("me/").status_code) == (401, 200)


@pytest.mark.parametrize("header", ["Token", "Token nonsense", "Token device_x", "Bearer x", "Token é"])
def test_a_bad_token_is_a_401(stranger, header):
    response = stranger.get("me/", headers={"Authorization": header})

    assert (response.status_code, response.json()["code"], response["WWW-Authenticate"]) == (
        401,
        "bad_token",
        "Token",
    )


def test_a_token_lasts_ninety_days_from_its_last_use(member):
    AuthToken.objects.update(expiry=timezone.now() + timedelta(days=1))
    member.read("me/")
    assert AuthToken.objects.get().expiry > timezone.now() + timedelta(days=89)

    AuthToken.objects.update(expiry=timezone.now())
    assert member.get("me/").status_code == 401


def test_an_account_keeps_only_its_latest_tokens(member, monkeypatch):
    monkeypatch.setattr(sign_in, "MAX_TOKENS", 2)

    apps = [member, *(Caller(log_in().json()["token"]) for _ in range(2))]

    assert [app.get("me/").status_code for app in apps] == [401, 200, 200]


class TestLockout:
    @pytest.fixture(autouse=True)
    def _five_wrong_passwords(self, member, owner):
        answers = [log_in(name, "wrong") for name in ("mina", "MINA", "Mina", "mina", "mina")]
        assert {(answer.status_code, answer.json()["code"]) for answer in answers} == {
            (400, "wrong_password")
        }

    def test_the_right_password_must_wait_fifteen_minutes(self):
        response = log_in()
        assert (response.status_code, response.json()["code"], response["Retry-After"]) == (
            429,
            "locked_out",
            "900",
        )

        AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
        assert log_in().status_code == 200

    def test_it_spares_the_rest_of_the_room_and_other_addresses(self):
        assert log_in("owner").status_code == log_in(REMOTE_ADDR="192.168.0.9").status_code == 200

    def test_it_holds_on_the_page_too(self, client):
        assert (
            "Try again in 15 minutes"
            in client.post("/login/", {"username": "mina", "password": PASSWORD}).text
        )

    def test_the_reset_command_lifts_it_and_revokes_tokens(self, member, capsys):
        call_command("reset_password", "Mina")

        assert log_in(password=capsys.readouterr().out.split()[-1]).status_code == 200
        assert member.get("me/").status_code == 401


def test_the_reset_command_names_the_owners_when_the_name_is_forgotten(owner):
    with pytest.raises(CommandError, match="Owners: owner"):
        call_command("reset_password", "boss")


def test_djangos_command_makes_an_owner(db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_USERNAME", "Boss")
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    monkeypatch.setenv("DJANGO_SUPERUSER_EMAIL", "boss@example.org")

    call_command("createsuperuser", "--noinput")

    assert Caller(log_in("Boss").json()["token"]).read("me/")["is_owner"]


class TestInABrowser:
    @pytest.mark.parametrize(
        ("wanted", "reached"),
        [
            ("/password/", "/password/"),
            ("https://example.org/", "/"),
            ("//example.org/", "/"),
            ("logout", "/"),
        ],
    )
    def test_signing_in_leads_only_to_our_own_pages(self, client, member, wanted, reached):
        response = client.post(f"/login/?next={wanted}", {"username": "mina", "password": PASSWORD})

        assert response["Location"] == reached
        assert response.cookies["sessionid"]["httponly"]

    def test_a_guarded_page_asks_a_stranger_to_sign_in(self, stranger):
        assert stranger.browser.get("/password/")["Location"] == "/login/?next=/password/"

    @pytest.mark.parametrize("who", ["member", "tablet"])
    def test_writes_by_cookie_pass_the_csrf_check(self, request, who):
        browser = Client(enforce_csrf_checks=True)
        browser.cookies = request.getfixturevalue(who).browser.cookies
        guest = {"path": "/api/v1/players/", "data": {"name": "Guest"}, "content_type": "application/json"}
        assert browser.post(**guest).json()["code"] == "csrf_failed"

        token = browser.get("/login/").cookies["csrftoken"].value
        assert browser.post(**guest, headers={"X-CSRFToken": token}).status_code == 201

    def test_changing_the_password_needs_the_present_one(self, member):
        new = {"password": "three-dragons-fly"}
        assert "is wrong" in member.browser.post("/password/", {"present": "wrong", **new}).text

        member.browser.post("/password/", {"present": PASSWORD, **new})
        assert log_in(**new).status_code == member.browser.get("/password/").status_code == 200
        assert member.get("me/").status_code == 401

    def test_before_set_up_the_page_points_to_the_link(self, stranger):
        assert "set-up link" in stranger.browser.get("/login/").text


def test_only_the_right_password_learns_that_an_account_is_blocked(stranger):
    sign_up("mina", is_active=False)
    details = [
        stranger.post("auth/login/", {"username": "mina", "password": password}).json()["detail"]
        for password in (PASSWORD, "a-wrong-guess")
    ]
    assert details == [
        "This account may not sign in. Please ask the staff.",
        "The username or password is wrong.",
    ]
