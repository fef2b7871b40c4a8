"""The main paths in WebKit and Firefox. They share one module, because a browser is slow to start."""

import pytest

from tests.browser.tablet import AFTER_WORKED_DEAL, NAMES, stored
from tests.conftest import totals
from tests.games.play import board_of
from tests.support.browsers import LANDSCAPE, PHONE, PORTRAIT
from tests.support.servers import OWNER

pytestmark = pytest.mark.browser

# The sheet first faces Jun, who sits at the right.
TURNS = ["-90deg", "180deg", "90deg", "none"]


@pytest.fixture
def match(parlour):
    return parlour.api.start_match(NAMES)


@pytest.fixture
def tablet(browser, match):
    pair_by_digits(browser, match)
    browser.expect(".save-status", ["Saved"])
    return browser


def pair_by_digits(browser, match):
    digits = browser.server.api.create(f"tables/{match['table']['id']}/pairing/")["short_code"]
    browser.open("/pair/")
    browser.fill("code", digits)
    browser.submit()
    browser.expect_text(match["table"]["name"])
    browser.submit()


def win_off_leo(tablet):
    tablet.press("button.seat .seat-name", "Jun")
    tablet.tap("Off Leo")


def type_worked_deal(tablet):
    for digit in "42":
        tablet.press(".keys button", digit)
    tablet.press(".fan-keys button", "2")
    for name, digit in (("Hana", "8"), ("Mina", "4")):
        tablet.tap(f"Points of {name}:")
        tablet.press(".keys button", digit)


def test_the_checks_notice_a_covered_control_and_an_uncaught_error(browser):
    browser.open("/calculator/")
    assert browser.run("return isSecureContext") is False
    key = browser.find(".keys button", "5")
    browser.assert_uncovered()

    browser.run(
        """const { x, y, width, height } = arguments[0].getBoundingClientRect();
        const bar = Object.assign(document.createElement("div"), { className: "bar", textContent: "Bar" });
        bar.style.cssText = `position: absolute; left: ${x}px; top: ${y}px;
          width: ${width}px; height: ${height / 4}px`;
        document.body.append(bar);""",
        key,
    )
    assert browser.covered_controls() == ['button.key "5" is under div.bar "Bar"']

    # The page's own code meets a browser that fails it: once as it draws, and once in a promise.
    browser.run("window.queueMicrotask = () => { throw new Error('thrown') }")
    browser.press(".keys button", "1")
    browser.run(
        """document.querySelector("h1").dataset.copy = "text";
        document.execCommand = () => { throw new Error("rejected") }"""
    )
    browser.press("h1")
    thrown, rejected = browser.take_errors()
    assert "thrown" in thrown
    assert "rejected" in rejected


@pytest.mark.parametrize("turns", range(4))
def test_the_worked_deal_with_the_sheet_turned_each_way(parlour, tablet, match, turns):
    tablet.assert_uncovered()
    win_off_leo(tablet)
    tablet.tap(*["Turn"] * turns)
    assert tablet.find(".facing").value_of_css_property("rotate") == TURNS[turns]
    for pad in ("Count", "Tiles", "Type"):
        tablet.tap(pad)
        tablet.find(f".{pad.lower()}-pad")
        tablet.assert_uncovered()

    type_worked_deal(tablet)
    for viewport in (PORTRAIT, LANDSCAPE):
        tablet.resize(viewport)
        tablet.assert_uncovered()
    tablet.tap("Save")

    tablet.expect(".seat .total", AFTER_WORKED_DEAL)
    tablet.expect(".save-status", ["Saved"])
    tablet.assert_uncovered()
    assert totals(stored(parlour, match)) == [2000, 2640, 2016, 1344]


def test_a_phone_shows_the_whole_keypad(tablet):
    tablet.resize(PHONE)
    win_off_leo(tablet)

    keypad, bar = tablet.find(".type-pad").rect, tablet.find(".entry-foot").rect
    assert keypad["y"] + keypad["height"] <= bar["y"]


def test_a_hand_by_tiles(parlour, tablet, match):
    win_off_leo(tablet)
    tablet.tap("Tiles", "Chow", "1 of characters", "4 of dots", "7 of bamboo")
    tablet.slide("red dragon", "open_pung")
    tablet.tap("5 of bamboo", "5 of bamboo", "flower 2")

    tablet.expect(".winner .hand-score b", ["80"])
    tablet.assert_uncovered()
    tablet.tap("Save")
    tablet.expect(".seat .total", ["2,000", "2,320", "2,000", "1,680"])
    tablet.expect(".save-status", ["Saved"])
    assert totals(stored(parlour, match)) == [2000, 2320, 2000, 1680]


def test_a_deal_entered_without_the_server_arrives_when_it_is_back(parlour, tablet, match):
    parlour.kill()
    try:
        win_off_leo(tablet)
        type_worked_deal(tablet)
        tablet.tap("Save")
        tablet.expect(".seat .total", AFTER_WORKED_DEAL)
        tablet.expect_text("1 entry not yet saved")
        tablet.assert_uncovered()
    finally:
        parlour.start()

    tablet.expect(".save-status", ["Saved"])
    match = stored(parlour, match)
    assert (match["version"], totals(match)) == (1, [2000, 2640, 2016, 1344])


def test_an_unsent_deal_survives_pairing_again_by_digits(parlour, tablet, match):
    for device in parlour.api.read("devices/")["results"]:
        parlour.api.delete(f"devices/{device['id']}/")
    win_off_leo(tablet)
    type_worked_deal(tablet)
    tablet.tap("Save")
    tablet.expect_text("This tablet is no longer paired")
    tablet.assert_uncovered()

    # An app on a home screen has no address bar, so the page must lead there.
    tablet.find("a[href='/pair/']")
    pair_by_digits(tablet, match)

    tablet.expect(".save-status", ["Saved"])
    assert totals(stored(parlour, match)) == [2000, 2640, 2016, 1344]


def test_a_move_in_each_puzzle_on_a_phone(browser):
    browser.resize(PHONE)
    browser.open("/games/shisen/")
    browser.press("[data-mode=solo]")
    browser.find(".cell")
    browser.expect(".countdown", [""])
    browser.assert_uncovered()
    tiles = browser.read(".cell", "dataset")
    board = board_of([[tile["tile"] for tile in tiles[first : first + 8]] for first in range(0, 80, 8)])
    for row, column in next(board.open_pairs()):
        browser.press(f".cell:nth-of-type({row * 8 + column + 1})")
    browser.wait(lambda: len(browser.read(".cell.gone")) == 2, "a pair to go")

    browser.open("/games/twenty-one/open/")
    browser.press(".choices .primary")
    browser.expect_text("51 cards left")
    browser.assert_uncovered()


def test_a_typed_form_is_kept_through_a_reload_back_and_a_language_switch(parlour, browser, match):
    browser.open("/login/")
    for name, text in OWNER.items():
        browser.fill(name, text)
    browser.submit()
    table = match["table"]["id"]
    browser.open(f"/admin/tables/{table}/")
    browser.expect("[name=visit]", ["hidden"], "type")
    name = f"Balcony {table[-4:]}"
    browser.fill("name", name)

    with browser.navigation():
        browser.session.refresh()
    browser.expect_text("What you entered is back in the form.")
    browser.expect("[name=name]", [name], "value")
    browser.assert_uncovered()

    browser.open("/admin/players/")
    browser.session.back()
    browser.expect("[name=name]", [name], "value")

    with browser.navigation():
        browser.tap("한국어")
    browser.expect("[name=name]", [name], "value")
    browser.resize(PHONE)
    assert browser.run("return document.documentElement.scrollWidth") <= PHONE["width"]
    browser.submit()
    assert parlour.api.read(f"tables/{table}/")["name"] == name
