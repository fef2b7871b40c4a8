import unicodedata
from uuid import uuid4

import pytest

from parlour.members.models import Player
from parlour.members.players import player_of


def names(page):
    return [player["label"] for player in page["results"]]


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=1+1", "齋藤", "O'Brien; --"])
def test_a_name_stays_as_it_was_typed(tablet, name):
    assert tablet.read(f"players/{tablet.create('players/', name=name)['id']}/")["name"] == name


def test_hangul_in_pieces_is_composed_and_spaces_tidied(tablet):
    assert (
        tablet.create("players/", name=unicodedata.normalize("NFD", " 김\u3000 민수\n"))["name"] == "김 민수"
    )


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "\u3164", "a\x1bb", "\u202eanim", "x" * 61, None, ["Mina"]]
)
def test_a_bad_name_is_refused_at_its_field(tablet, name):
    response = tablet.post("players/", {"name": name})

    assert (response.status_code, list(response.json()["errors"])) == (400, ["name"])
    assert not Player.objects.exists()


def test_namesakes_stay_two_and_a_nickname_tells_them_apart(tablet):
    tablet.create("players/", name="김민수")
    tablet.create("players/", name="김민수", nickname="안경")

    assert sorted(names(tablet.read("players/?search=민수"))) == ["김민수", "김민수 (안경)"]


@pytest.mark.parametrize("search", ["ㄱㅈㅎ", "지호", "강 지", "OWL"])
def test_players_are_found_by_initials_or_any_part_of_a_name(tablet, search):
    tablet.create("players/", name="강지호", nickname="Owl")
    tablet.create("players/", name="박서연")

    assert names(tablet.read(f"players/?search={search}")) == ["강지호 (Owl)"]


def test_adding_can_be_retried_but_its_id_not_reused(tablet):
    guest = {"id": str(uuid4()), "name": "Guest"}

    statuses = [
        tablet.post("players/", body).status_code for body in (guest, guest, guest | {"name": "Other"})
    ]

    assert (statuses, Player.objects.count()) == ([201, 200, 409], 1)


def test_the_recently_seated_come_first_a_page_at_a_time(tablet, match):
    tablet.create("players/", name="Aaron")

    first = tablet.read("players/?page_size=4")
    second = tablet.client.get(first["next"]).json()

    assert names(first) == ["Hana", "Jun", "Leo", "Mina"]
    assert (names(second), second["next"]) == (["Aaron"], None)
    assert "page_size" in tablet.get("players/?page_size=501").json()["errors"]


def test_an_unlisted_player_is_not_offered_but_can_be_read(floor_staff, players):
    floor_staff.patch(f"players/{players[0].pk}/", {"is_listed": False})

    assert "Mina" not in names(floor_staff.read("players/"))
    assert floor_staff.read(f"players/{players[0].pk}/")["name"] == "Mina"


def test_an_owner_gains_one_player_when_they_first_need_it(owner):
    assert player_of(owner.account) == player_of(owner.account) == Player.objects.get(name="owner")
