"""Phones claim seats, and enter their own hands into the open deal."""

from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.test import Client

from scoring.matches.models import Entry
from scoring.phones import claims, open_deals
from tests.conftest import WORKED_DEAL, Caller, totals, tsumo

WHOLE = {"concealed": "123m456p789s5s", "melds": [{"tiles": "777z"}], "winning": "5s", "flowers": [2]}


def scan(tablet, match):
    return Caller(tablet.post(f"matches/{match['id']}/follow/").json()["pass"])


def claim(caller, match, seat, **body):
    body = {"id": str(uuid4()), "player": match["seats"][seat]} | body
    return caller.post(f"matches/{match['id']}/phones/", body)


def state(caller, match):
    return caller.read(f"matches/{match['id']}/phones/")


def code(response):
    return response.status_code, response.json().get("code")


class Deal:
    def __init__(self, tablet, match, winner="S"):
        self.tablet, self.version, self.winner = tablet, match["version"], winner
        self.path = f"matches/{match['id']}/open-deals/{uuid4()}/"

    def open(self, **body):
        return self.tablet.put(self.path, {"version": self.version, "winner": self.winner} | body)

    def put(self, caller, seat, hand, **body):
        return caller.put(f"{self.path}hands/{seat}/", {"hand": hand} | body)


@pytest.fixture
def phones(tablet, match):
    scanned = scan(tablet, match)
    return {seat: Caller(claim(scanned, match, seat).json()["token"]) for seat in "ESW"}


@pytest.fixture
def deal(tablet, match):
    deal = Deal(tablet, match)
    assert deal.open().status_code == 200
    return deal


def test_hands_from_three_phones_are_saved_as_one_entry(tablet, match, phones, deal):
    for seat, hand in WORKED_DEAL["hands"].items():
        deal.put(phones[seat], seat, hand)

    seen = state(tablet, match)
    assert (seen["version"], seen["you"], Entry.objects.count()) == (0, None, 0)
    assert seen["claimed"] == [match["seats"][seat] for seat in "ESW"]
    assert state(phones["W"], match)["you"] == match["seats"]["W"]
    hands = {seat: shared["hand"] for seat, shared in seen["open_deal"]["hands"].items()}
    saved = tablet.play(match, WORKED_DEAL | {"hands": hands})

    assert (totals(saved), Entry.objects.count()) == ([2000, 2640, 2016, 1344], 1)
    assert state(tablet, match)["open_deal"] is None


def test_a_phone_changes_its_own_hand_and_nothing_else(tablet, match, phones, deal):
    phone = phones["W"]

    assert code(deal.put(phone, "E", {"points": 2})) == (403, "not_your_hand")
    assert deal.put(scan(tablet, match), "N", {"points": 2}).status_code == 401
    assert phone.send(match, "deals", **WORKED_DEAL).status_code == 401
    assert phone.put(deal.path, {"version": 0, "winner": "W"}).status_code == 401
    assert phone.delete(deal.path).status_code == 401
    assert phone.delete(f"matches/{match['id']}/phones/{match['seats']['E']}/").status_code == 401
    assert claim(phone, match, "N").status_code == 401
    assert state(phone, match)["open_deal"]["hands"] == {}


def test_a_hand_is_refused_after_a_save_a_cancel_or_a_newer_deal(tablet, match, phones, deal):
    def is_too_late(deal):
        return code(deal.put(phones["W"], "W", {"points": 2})) == (409, "deal_closed")

    tablet.delete(deal.path)
    assert is_too_late(deal)
    assert code(deal.open()) == (409, "deal_closed")

    replaced, saved = Deal(tablet, match), Deal(tablet, match)
    assert [each.open().status_code for each in (replaced, saved)] == [200, 200]
    assert is_too_late(replaced)

    match = tablet.play(match, tsumo("S"))
    assert is_too_late(saved)
    assert code(saved.open()) == (409, "stale_version")
    assert code(saved.open(version=1)) == (409, "deal_closed")
    assert Deal(tablet, match).open().json()["open_deal"]["hands"] == {}
    assert is_too_late(saved)


def test_hands_outlast_an_entry_that_leaves_the_deal_as_it_was(tablet, owner, table, players):
    match = tablet.start(table, players, minutes=30)
    deal = Deal(tablet, match)
    deal.open()
    deal.put(tablet, "W", {"points": 8})
    match = owner.write(match, "extend", minutes=5)
    assert deal.put(tablet, "N", {"points": 4}).status_code == 200

    owner.write(owner.write(match, "finish"), "resume")
    assert state(tablet, match)["open_deal"] is None
    assert deal.open(version=3).json()["open_deal"]["hands"]["W"]["hand"] == {"points": 8}


def test_a_late_write_overwrites_nothing_newer(tablet, match, phones, deal):
    for _repeat in range(2):
        assert deal.put(phones["W"], "W", {"points": 8}).status_code == 200
    deal.put(tablet, "W", {"points": 4}, revision=1)
    deal.open(outcome="tsumo", revision=1)

    assert code(deal.put(phones["W"], "W", {"points": 8})) == (409, "stale_revision")
    assert code(deal.open()) == (409, "stale_revision")
    seen = state(tablet, match)["open_deal"]
    assert seen["outcome"] == "tsumo"
    assert seen["hands"]["W"] == {"hand": {"points": 4}, "done": True, "from_phone": False, "revision": 2}


def test_a_fifth_copy_and_a_second_flower_are_pointed_out_until_they_are_mended(phones, deal):
    deal.put(phones["S"], "S", {"tiles": WHOLE})
    deal.put(phones["E"], "E", {"tiles": {"flowers": [2]}})

    both = deal.put(phones["W"], "W", {"tiles": {"concealed": "77z"}}).json()["open_deal"]["clashes"]
    one = deal.put(phones["W"], "W", {"tiles": {"concealed": "7z"}}, revision=1).json()["open_deal"][
        "clashes"
    ]

    assert both == [{"tile": "7z", "seats": ["S", "W"]}, {"tile": "2f", "seats": ["E", "S"]}]
    assert one == both[1:]


@pytest.mark.parametrize(
    ("seat", "hand", "status"),
    [
        ("S", {"tiles": {"concealed": "123m"}}, 200),
        ("S", {"items": {"robbed_kong": 1}}, 200),
        ("S", {"items": {"loose_tile": 1}}, 200),
        ("S", {"tiles": WHOLE | {"winning": "9p"}}, 400),
        ("S", {"tiles": WHOLE | {"winning": "55s"}}, 400),
        ("S", {"tiles": {"concealed": "12x"}}, 400),
        ("W", {"items": {"all_pungs": 1}}, 400),
        ("W", {"items": {"flower": 9}}, 400),
        ("W", {"limit": True}, 400),
        ("X", {"points": 2}, 400),
    ],
)
def test_a_hand_may_be_unfinished_but_not_impossible(tablet, deal, seat, hand, status):
    assert deal.put(tablet, seat, hand, done=False).status_code == status


def test_a_seat_lasts_through_rematches_until_it_is_released(tablet, table, players, match, phones):
    phone, jun = phones["S"], match["seats"]["S"]
    for _rematch in range(2):
        tablet.write(match, "finish")
        match = tablet.start(table, players[::-1], rematch_of=match["id"])
    deal = Deal(tablet, match)
    deal.open()

    assert phone.read(f"matches/{match['id']}/")["seats"]["W"] == jun
    assert deal.put(phone, "W", {"points": 2}).status_code == 200
    assert code(claim(scan(tablet, match), match, "W")) == (409, "seat_taken")

    assert tablet.delete(f"matches/{match['id']}/phones/{jun}/").status_code == 204
    assert code(deal.put(phone, "W", {"points": 4}, revision=1)) == (403, "no_seat")
    assert claim(scan(tablet, match), match, "W").status_code == 201

    tablet.write(match, "finish")
    assert phones["E"].get(f"matches/{tablet.start(table, players)['id']}/").status_code == 401


def test_a_late_retry_does_not_take_back_a_released_seat(tablet, match):
    scanned, made = scan(tablet, match), str(uuid4())
    phone = Caller(claim(scanned, match, "S", id=made).json()["token"])
    assert code(claim(scanned, match, "W", id=made)) == (409, "id_reused")

    assert phone.delete(f"matches/{match['id']}/phones/{match['seats']['S']}/").status_code == 204

    assert code(claim(scanned, match, "S", id=made)) == (409, "seat_released")


def test_a_browser_holds_one_seat_by_cookie_and_passes_the_csrf_check(tablet, match):
    browser, path = Client(enforce_csrf_checks=True), f"/api/v1/matches/{match['id']}/phones/"
    browser.get(urlsplit(tablet.post(f"matches/{match['id']}/follow/").json()["url"]).path, follow=True)

    def pick(seat, **headers):
        body = {"id": str(uuid4()), "player": match["seats"][seat]}
        return browser.post(path, body, "application/json", headers=headers).status_code

    assert pick("E") == 403
    assert [pick(seat, x_csrftoken=browser.cookies["csrftoken"].value) for seat in "ES"] == [201, 201]
    assert browser.get(path).json()["claimed"] == [match["seats"]["S"]]


def test_claims_and_openings_are_bounded(monkeypatch, tablet, match, phones, deal):
    monkeypatch.setattr(claims, "MAX_CLAIMS", 3)
    monkeypatch.setattr(open_deals, "MAX_OPENINGS", 1)

    assert code(claim(tablet, match, "N")) == (409, "too_many_claims")
    assert code(Deal(tablet, match).open()) == (409, "too_many_openings")
    assert state(tablet, match)["open_deal"] is not None


def test_a_save_costs_no_more_queries_with_phones(count_queries, tablet, match):
    match = tablet.play(match, tsumo("E"))
    alone = count_queries(lambda: tablet.play(match, tsumo("E")))
    match = match | {"version": 2}
    claim(tablet, match, "S")
    assert Deal(tablet, match).open().status_code == 200

    assert count_queries(lambda: tablet.play(match, tsumo("E"))) == alone


def test_three_players_count_on_phones_and_nobody_is_north(tablet, table, players):
    match = tablet.start(table, players[:3])
    phone = Caller(claim(scan(tablet, match), match, "W").json()["token"])
    deal = Deal(tablet, match)
    assert code(deal.open(outcome="ron", discarder="N")) == (400, "no_such_seat")
    deal.open()

    assert deal.put(phone, "W", {"points": 8}).json()["open_deal"]["hands"]["W"]["from_phone"]
    assert code(deal.put(tablet, "N", {"points": 8})) == (400, "no_such_seat")
