import re

import pytest

from parlour.members.models import Account, OneUseCode, Player
from tests.conftest import PASSWORD, sign_up
from tests.scoring.staff.pages import address, visit
from tests.support.pages import open_page


def codes_on(page):
    return re.findall(r"/join/([\w-]+)/", page.text)


def join(stranger, code, username):
    response = stranger.post("auth/join/", {"code": code, "username": username, "password": PASSWORD})
    assert "token" in response.json()
    return Account.objects.get(username=username)


def test_search_finds_a_name_or_nickname_even_of_the_unlisted(floor_staff, players):
    visit(floor_staff, "player", players[1].pk).send(name="Junho", nickname="Tiger", is_listed=False)
    found = visit(floor_staff, "players", search="tig").text
    assert "Junho (Tiger) Unlisted" in found
    assert "Mina" not in found


def test_a_long_list_is_paged_and_keeps_its_search(floor_staff):
    Player.objects.bulk_create(Player(name=f"Guest {n:02}") for n in range(35))
    assert "?search=guest&amp;page=2" in visit(floor_staff, "players", search="guest").response.text
    second = visit(floor_staff, "players", search="guest", page=2).text
    assert ("Guest 29" in second, "Guest 30" in second) == (False, True)


def test_a_namesake_is_offered_before_another_is_added(floor_staff, players):
    asked = visit(floor_staff, "player-add").send(name="mi na")
    assert "or one like it, is already here" in asked.text
    assert Player.objects.count() == 4
    asked.send(someone_else="")
    assert Player.objects.count() == 5


def test_an_invitation_makes_that_player_a_member(floor_staff, players, stranger):
    shown = floor_staff.browser.post(address("player-invite", players[2].pk), follow=True).text
    assert join(stranger, re.search(r"/join/([\w-]+)/", shown)[1], "hana").player == players[2]


def test_only_an_owner_can_reset_the_password_of_staff(floor_staff, players):
    sign_up("boss", is_owner=True, player=players[0])
    assert floor_staff.browser.post(address("player-invite", players[0].pk)).status_code == 403
    assert not OneUseCode.objects.exists()


def test_a_pasted_list_becomes_players_and_one_sheet(floor_staff, stranger):
    checked = visit(floor_staff, "invitations").send(names="김민수\r\n\r\n  齋藤 \n齊藤\n=1+1")
    assert not Player.objects.exists()
    checked.send(confirmed="")
    sheet = checked.send(confirmed="")  # A reload.
    assert Player.objects.count() == 4
    joined = [join(stranger, code, f"user{n}").player.name for n, code in enumerate(codes_on(sheet))]
    assert sorted(joined) == ["=1+1", "齊藤", "齋藤", "김민수"]


def test_a_known_or_repeated_name_waits_for_an_answer(floor_staff, players, member):
    _mina, jun, _hana, _leo = players
    checked = visit(floor_staff, "invitations").send(names="jun\nHanna\nMina\nSora\nSora")
    assert "Already a member, or invited to the staff: Mina" in checked.text
    assert list(checked.send(confirmed="").errors) == ["who_0", "who_1", "who_2", "who_4"]
    assert Player.objects.count() == 4

    checked.send(confirmed="", who_0=jun.pk, who_1="new", who_2="out", who_4="out")
    invited = Player.objects.filter(pk__in=OneUseCode.objects.values("subject_id"))
    assert sorted(player.name for player in invited) == ["Hanna", "Jun", "Sora"]
    assert set(invited) & set(players) == {jun}


def test_a_list_cannot_reset_a_members_password(floor_staff, member):
    checked = visit(floor_staff, "invitations").send(names="Mina")
    assert list(checked.send(confirmed="", who_0=member.account.player_id).errors) == ["who_0"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Ann\n\n" + "x" * 61, "Line 3: Use at most 60"),
        ("Ann\n" * 101, "That is 101 names"),
        (" ", "required"),
        ("010-1234-5678", "There is no name in this"),
    ],
)
def test_a_bad_list_is_refused_whole(floor_staff, names, cause):
    assert cause in visit(floor_staff, "invitations").send(names=names).errors["names"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Amy, Bob Lee, Cy",
        "Amy\tBob Lee\tCy",
        "Amy\t010-1234-5678\nBob\tLee\t+82 10 2222 3333\nCy\tcy@example.org",
        "1. Amy 01012345678\n2) Bob Lee: (02) 123-4567\n010-9999-8888\n3\tCy",
    ],
)
def test_only_the_names_are_read_from_a_pasted_list(floor_staff, pasted):
    visit(floor_staff, "invitations").send(names=pasted).send(confirmed="")
    assert sorted(player.name for player in Player.objects.all()) == ["Amy", "Bob Lee", "Cy"]


def test_the_sheet_shows_the_same_links_until_they_are_used(floor_staff, stranger):
    sheet = visit(floor_staff, "invitations").send(names="Amy\nBob").send(confirmed="")
    amys, bobs = codes_on(sheet)
    assert codes_on(open_page(floor_staff, sheet.path)) == [amys, bobs]

    join(stranger, amys, "amy")
    assert codes_on(open_page(floor_staff, sheet.path)) == [bobs]


def test_a_second_invitation_warns_and_keeps_the_groups_of_the_first(owner, players, stranger):
    visit(owner, "staff").send(player=players[1].pk, roles=["rules"])
    assert "Pending invitations Jun Rules Invited." in visit(owner, "staff").text

    page = visit(owner, "player", players[1].pk)
    assert "The earlier link stops working." in page.response.text
    assert join(stranger, codes_on(page.send_to("admin:player-invite"))[0], "jun").roles == ["rules"]


def test_a_colleague_can_neither_see_nor_replace_an_invitation_to_the_staff(owner, floor_staff, players):
    sheet = visit(owner, "staff").send(player=players[1].pk, roles=["rules"])
    assert codes_on(open_page(floor_staff, sheet.path)) == []
    for page in ("player-invite", "invitation-cancel"):
        assert floor_staff.browser.post(address(page, players[1].pk)).status_code == 403
    assert codes_on(open_page(owner, sheet.path)) == codes_on(sheet)


def test_a_cancelled_invitation_no_longer_works(floor_staff, players, stranger):
    (code,) = codes_on(visit(floor_staff, "player", players[1].pk).send_to("admin:player-invite"))
    visit(floor_staff, "pending-invitations").send_to("admin:invitation-cancel")
    assert stranger.browser.get(f"/join/{code}/").status_code == 400


def test_only_an_owner_lifts_a_block(owner, floor_staff, member, stranger):
    mina = member.account.player_id
    older = floor_staff.create(f"players/{mina}/invite/")["code"]
    visit(owner, "account", member.account.pk).send(is_active=False)

    assert "An owner has blocked this person" in visit(floor_staff, "player", mina).text
    assert "Mina Member May not sign in" in visit(floor_staff, "players").text
    assert floor_staff.post(f"players/{mina}/invite/").status_code == 403
    joining = {"code": older, "username": "mina", "password": PASSWORD}
    assert stranger.post("auth/join/", joining).json()["code"] == "bad_code"

    assert join(stranger, owner.create(f"players/{mina}/invite/")["code"], "mina").is_active


def test_blocking_a_colleague_cancels_the_codes_that_they_made(owner, floor_staff, table, stranger):
    code = floor_staff.create(f"tables/{table.pk}/pairing/")["code"]
    visit(owner, "account", floor_staff.account.pk).send(is_active=False)
    assert stranger.post("auth/pair/", {"code": code}).json()["code"] == "bad_code"


def test_someone_new_joins_the_staff_by_invitation(owner, stranger):
    sheet = visit(owner, "staff").send(name="Sora", roles=["floor", "rules"])
    assert join(stranger, codes_on(sheet)[0], "sora").roles == ["floor", "rules"]
    assert "Sora Floor, Rules" in visit(owner, "staff").text


def test_a_member_joins_the_staff_at_once_and_can_leave_it(owner, member):
    assert "Mina" not in visit(owner, "staff").text.partition("Add someone")[0]
    visit(owner, "staff").send(player=member.account.player_id, roles=["floor"])
    assert member.browser.get(address("tables")).status_code == 200
    visit(owner, "account", member.account.pk).send(roles=False)
    assert member.browser.get(address("tables")).status_code == 403


def test_the_last_owner_cannot_step_down(owner):
    page = visit(owner, "account", owner.account.pk).send(is_owner=False)
    assert page.errors == {"is_owner": "The parlour needs at least one owner."}


def test_taking_on_staff_adds_no_player_twice(owner, players):
    form = visit(owner, "staff")
    assert list(form.send(name="mina", roles=["floor"]).errors) == ["name"]
    for _ in range(2):
        assert codes_on(form.send(name="Sora", roles=["floor"]))
    assert Player.objects.count() == 5
