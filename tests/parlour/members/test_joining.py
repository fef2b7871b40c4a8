from copy import deepcopy
from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.core.errors import Conflict
from parlour.members import accounts, devices
from parlour.members.models import Account, Device, OneUseCode
from tests.conftest import PASSWORD, Caller, sign_up
from tests.support.pages import open_page


def invite(staff, player, **body):
    return staff.create(f"players/{player.pk}/invite/", **body)["code"]


def join(code, username="jun", password=PASSWORD):
    return Caller().post("auth/join/", {"code": code, "username": username, "password": password})


class TestInvitations:
    def test_a_code_makes_one_member_once(self, floor_staff, players):
        code = invite(floor_staff, players[1])
        assert code not in OneUseCode.objects.get().digest

        me = Caller(join(code).json()["token"]).read("me/")

        assert (me["player"]["id"], me["is_staff"]) == (str(players[1].pk), False)
        assert join(code, "other").json()["code"] == "bad_code"

    def test_a_code_dies_of_age_or_of_a_newer_one(self, floor_staff, players):
        older, newer = invite(floor_staff, players[1]), invite(floor_staff, players[1])
        assert join(older).status_code == 400

        OneUseCode.objects.update(expires_at=timezone.now())
        assert join(newer).status_code == 400

    @pytest.mark.parametrize(
        ("attempt", "code"),
        [
            ({"username": "Floor"}, "username_taken"),
            ({"username": "two words"}, "bad_username"),
            ({"password": "short"}, "weak_password"),
            ({"password": "password"}, "weak_password"),
        ],
    )
    def test_a_refused_attempt_does_not_spend_the_code(self, floor_staff, players, attempt, code):
        invitation = invite(floor_staff, players[1])

        assert join(invitation, **attempt).json()["code"] == code
        assert join(invitation, "민수").status_code == 200

    def test_a_new_invitation_replaces_a_forgotten_password(self, floor_staff, member, players):
        old_browser = member.browser

        again = Caller(join(invite(floor_staff, players[0]), "mina", "three-dragons-fly").json()["token"])

        assert again.read("me/")["player"]["name"] == "Mina"
        assert Account.objects.filter(player=players[0]).count() == 1
        assert member.get("me/").status_code == old_browser.get("/api/v1/me/").status_code == 401

    def test_only_an_owner_invites_staff(self, owner, floor_staff, players):
        sign_up("secretary", player=players[2], roles=["leagues"])

        assert floor_staff.post(f"players/{players[1].pk}/invite/", {"roles": ["rules"]}).status_code == 403
        assert floor_staff.post(f"players/{players[2].pk}/invite/").status_code == 403
        token = join(invite(owner, players[1], roles=["rules"])).json()["token"]
        assert Caller(token).read("me/")["roles"] == ["rules"]

    def test_a_code_cannot_take_over_someone_since_promoted(self, floor_staff, member, players):
        code = invite(floor_staff, players[0])
        accounts.set_access(account=member.account, roles=[], is_owner=True, is_active=True)

        assert join(code).json()["code"] == "bad_code"

    def test_the_link_is_spent_by_its_form_alone(self, floor_staff, players, client):
        link = f"/join/{invite(floor_staff, players[1])}/"
        assert "Welcome, Jun." in client.get(link).text

        client.post(link, {"username": "jun", "password": PASSWORD})

        assert client.get("/api/v1/me/").json()["username"] == "jun"
        assert "has been used or has expired" in client.get(link).text


def test_the_last_owner_stays(owner):
    with pytest.raises(Conflict):
        accounts.set_access(account=owner.account, roles=["floor"], is_owner=False, is_active=True)


def test_a_closed_account_is_signed_out_everywhere(member):
    browser = member.browser

    accounts.set_access(account=member.account, roles=[], is_owner=False, is_active=False)

    assert member.get("me/").status_code == browser.get("/api/v1/me/").status_code == 401


class TestPairing:
    def test_a_code_makes_a_tablet_until_staff_revoke_it(self, floor_staff, table):
        code = floor_staff.create(f"tables/{table.pk}/pairing/")["code"]
        tablet = Caller(Caller().post("auth/pair/", {"code": code}).json()["token"])
        device = tablet.read("me/")["device"]
        assert (device["kind"], device["table"]) == ("tablet", str(table.pk))

        floor_staff.delete(f"devices/{device['id']}/")

        assert tablet.get("me/").status_code == 401

    def test_an_invitation_pairs_nothing(self, floor_staff, players):
        assert Caller().post("auth/pair/", {"code": invite(floor_staff, players[0])}).status_code == 400

    def test_a_browser_that_pairs_loses_its_staff_session(self, owner, table):
        link = f"/pair/{owner.create(f'tables/{table.pk}/pairing/')['code']}/"
        assert "Table 1" in owner.browser.get(link).text

        cookie = owner.browser.post(link).cookies[devices.COOKIE]

        assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
        me = owner.browser.get("/api/v1/me/").json()
        assert (me["is_staff"], me["device"]["table"]) == (False, str(table.pk))

    def test_a_request_counts_as_hearing_from_the_tablet(self, tablet):
        an_hour_ago = timezone.now() - timedelta(hours=1)
        Device.objects.update(last_seen_at=an_hour_ago)

        tablet.read("me/")

        assert Device.objects.get().last_seen_at > an_hour_ago


def test_a_bad_username_is_explained_in_plain_words(floor_staff, players):
    code = invite(floor_staff, players[1])
    assert "with no spaces" in join(code, username="two words").json()["detail"]


def send_twice_losing_the_first_answer(caller, path, **typed):
    page = open_page(caller, path)
    cookies = deepcopy(caller.browser.cookies)
    page.send(**typed)
    caller.browser.cookies = cookies
    return page.send(**typed)


def test_joining_twice_leaves_the_member_signed_in(floor_staff, players, stranger):
    path = f"/join/{floor_staff.create(f'players/{players[1].pk}/invite/')['code']}/"
    send_twice_losing_the_first_answer(stranger, path, username="jun", password=PASSWORD)
    assert stranger.browser.get("/api/v1/me/").json()["username"] == "jun"
    assert Caller().browser.post(path, {"username": "jun", "password": "a-wrong-guess"}).status_code == 400


def test_pairing_twice_makes_one_device(floor_staff, table, stranger):
    path = f"/pair/{floor_staff.create(f'tables/{table.pk}/pairing/')['code']}/"
    other = open_page(Caller(), path)
    assert send_twice_losing_the_first_answer(stranger, path).path == f"/tables/{table.pk}/"
    assert len(floor_staff.read("devices/")["results"]) == 1
    assert other.who.browser.post(path, other.forms[0]["values"]).status_code == 400


def test_changing_a_password_twice_leaves_the_member_signed_in(member):
    send_twice_losing_the_first_answer(member, "/password/", present=PASSWORD, password="nine-gates-open")
    assert member.browser.get("/api/v1/me/").status_code == 200
