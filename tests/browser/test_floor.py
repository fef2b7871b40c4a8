"""The floor page and the wall display, following a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.conftest import WORKED_DEAL
from tests.support.browsers import PHONE, VIEWPORTS, assert_sound

LONG_NAME = "Wolfeschlegelsteinhausenberger"


@pytest.fixture(scope="module")
def server(start_module_server):
    return start_module_server(PARLOUR_HEARTBEAT_S="1")


@pytest.fixture(autouse=True)
def _empty_the_room(server):
    for match in server.api.read("matches/")["results"]:
        if match["status"] != "void":
            server.api.write(match, "void")


def card_of(page, match):
    return page.get_by_role("article", name=match["table"]["name"])


def pair_wall(server, open_page, **options):
    page = open_page(server, server.api.create("devices/wall-pairing/")["url"], account=None, **options)
    page.locator("main form button").click()
    page.wait_for_url("**/wall/")
    return page


def test_the_floor_follows_a_match_and_staff_extend_and_finish_it(server, open_page):
    page = open_page(server, "/floor/", allow=["status of 409"])
    expect(page.get_by_text("No finished matches")).to_be_visible()
    match = server.api.start_match(minutes=30)
    match = server.api.write(match, "deals", **WORKED_DEAL)
    card = card_of(page, match)
    expect(card.get_by_role("listitem")).to_have_text(["Bom2,640", "Chan2,016", "Ara2,000", "Dal1,344"])
    expect(card).to_contain_text("No tablet paired")

    card.get_by_role("button", name="More time").click()
    page.get_by_role("button", name="+30 min").click()
    assert_sound(page)
    server.api.write(match, "deals", outcome="draw")
    page.get_by_role("button", name="Add the time").click()
    expect(card.locator(".clock")).to_have_text(re.compile(r"^5\d:"))

    card.get_by_role("button", name="Finish").click()
    page.get_by_label("Reason").fill("They went home")
    page.get_by_role("button", name="Finish the match").click()
    expect(card).to_contain_text("Free")
    expect(page.locator(".night").get_by_role("listitem").first).to_have_text("1Bom1 match+640")
    assert server.api.read(f"matches/{match['id']}/history/")["results"][-1]["reason"] == "They went home"
    assert_sound(page)

    page.get_by_label("Club night").fill("2020-01-01")
    expect(page.get_by_text("No finished matches")).to_be_visible()


def test_staff_are_shown_a_deal_that_came_while_they_were_voiding(server, open_page):
    match = server.api.start_match()
    page = open_page(server, "/floor/", language="ko", allow=["status of 409"])
    card_of(page, match).get_by_role("button", name="무효").click()
    server.api.write(match, "deals", **WORKED_DEAL)
    confirm = page.get_by_role("button", name="대국 무효 처리")
    expect(confirm).to_be_disabled()
    page.get_by_role("dialog").get_by_role("textbox").fill("연습")
    page.keyboard.press("Escape")  # Playwright answers no to the question.
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("연습")
    confirm.click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("2,640")
    confirm.click()
    expect(card_of(page, match)).to_contain_text("진행 중인 대국이 없습니다")
    assert server.api.read(f"matches/{match['id']}/")["status"] == "void"


@pytest.mark.parametrize("path", ["/floor/", "/wall/"])
def test_a_long_name_gives_way_to_the_sign_and_digits_of_a_total(server, open_page, path):
    match = server.api.start_match(("Ara", LONG_NAME, "Chan", "Dal"), rules={"limit": None})
    big = {"outcome": "ron", "winner": "E", "discarder": "S", "hands": {"E": {"points": 340, "fan": 6}}}
    server.api.write(match, "deals", **big)
    page = open_page(server, path, viewport=PHONE)
    total = page.get_by_text("−128,560")
    for viewport in VIEWPORTS:
        page.set_viewport_size(viewport)
        total.evaluate("element => element.scrollIntoView({block: 'center'})")
        expect(total).to_be_in_viewport(ratio=1)
    assert_sound(page)


def test_the_wall_turns_by_itself_and_stops_when_it_is_revoked(server, open_page):
    server.api.write(server.api.write(server.api.start_match(), "deals", **WORKED_DEAL), "finish")
    server.api.start_match()
    page = pair_wall(server, open_page, allow=["status of 401"])
    page.clock.install()
    with page.expect_response("**/floor/boards/"):
        page.reload()
    for title in ("Now playing", "Tonight's results", "Now playing", "Tonight's leaders", "Now playing"):
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        page.clock.run_for(12_000)

    device = server.api.read("devices/")["results"][-1]
    server.api.delete(f"devices/{device['id']}/").raise_for_status()
    expect(page.get_by_role("heading", level=1)).to_have_text("This display is no longer paired")


def test_a_screen_says_that_the_server_is_away_and_catches_up_when_it_is_back(server, open_page):
    match = server.api.start_match()
    page = open_page(server, "/floor/", allow=["net::ERR_"])
    expect(card_of(page, match)).to_contain_text("2,000")
    server.kill()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    server.api.write(match, "deals", **WORKED_DEAL)
    expect(card_of(page, match)).to_contain_text("2,640")
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_hidden_page_closes_its_stream_and_catches_up_when_it_is_shown(server, open_page):
    def set_hidden(hidden):
        page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    match = server.api.start_match()
    page = open_page(server, "/floor/")
    expect(card_of(page, match)).to_contain_text("2,000")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/events/")):
        set_hidden(True)
    server.api.write(match, "deals", **WORKED_DEAL)
    with page.expect_request("**/floor/events/"):
        set_hidden(False)
    expect(card_of(page, match)).to_contain_text("2,640")


def test_walk_ins_are_seated_in_one_tap_and_the_night_is_closed(server, open_page):
    table = server.api.create("tables/", name="Door", preset="shanghai")
    server.api.create("players/", name="Regular Rae")
    desk, phone = open_page(server, "/floor/"), open_page(server, "/floor/", viewport=PHONE)
    field, rows = desk.get_by_label("Add someone by name"), phone.locator(".walk-ins li")
    server.api.create("players/", name="강지호")
    field.fill("ㄱㅈㅎ")
    field.press("Enter")
    expect(desk.locator(".walk-ins form button")).to_have_text(["강지호"])
    field.fill("regular")
    desk.get_by_role("button", name="Regular Rae").click()
    for count, name in enumerate(("Ivo", "Sora", "Kai", "Late Lee"), start=2):
        expect(field).to_have_value("")
        field.fill(name)
        field.press("Enter")
        expect(rows).to_have_count(count)
    assert_sound(phone)

    phone.get_by_role("button", name="Seat 4 at Door").dblclick()
    expect(desk.locator(".walk-ins li")).to_have_text([re.compile("Late Lee")])
    expect(card_of(desk, {"table": table})).to_contain_text("Regular Rae")

    desk.get_by_role("link", name="Close the night").click()
    assert_sound(desk)
    desk.get_by_role("button", name="Close the night").click()
    expect(rows).to_have_count(0)
    expect(card_of(phone, {"table": table})).to_contain_text("No match in play")
