"""From an empty parlour to the end of a match."""

import re

from playwright.sync_api import expect

from tests.browser.tablet import AFTER_WORKED_DEAL, NAMES, Tablet
from tests.support.browsers import assert_sound
from tests.support.servers import OWNER


def test_from_the_one_use_link_to_the_end_of_a_match(start_server, open_page):
    server = start_server(owner=False)
    page = open_page(server, re.search(r"/setup/[\w-]+/", server.log)[0], account=None)
    tablet = Tablet(page)
    for field, value in (OWNER | {"name": "Jade Room"}).items():
        page.fill(f"main [name={field}]", value)
    tablet.tap("Open the parlour")

    expect(page.get_by_role("heading", name="Table 1")).to_be_visible()
    assert page.evaluate("isSecureContext") is False
    for name in NAMES:
        page.get_by_role("searchbox").fill(name)
        tablet.tap("Add as a guest")
        expect(page.locator(".chair", has_text=name)).to_be_visible()
    assert_sound(page)
    tablet.tap("East only", "Start the match")
    tablet.expect_totals(["2,000"] * 4)

    page.evaluate("taps = 0; addEventListener('pointerdown', () => taps++)")
    tablet.worked_deal()
    expect(page.locator(".entry .payments li")).to_have_text(
        [
            "Leo → Jun640ron: 160 + 160 + 160 × 2 for East",
            "Leo → Hana88 − 0",
            "Mina → Hana8(8 − 4) × 2 for East",
            "Leo → Mina8(4 − 0) × 2 for East",
        ]
    )
    assert_sound(page)
    tablet.tap("Save")
    tablet.expect_totals(AFTER_WORKED_DEAL)
    assert page.evaluate("taps") <= 10
    expect(page.locator(".receipt")).to_contain_text("Leo → Jun640")
    assert_sound(page)

    page.evaluate("taps = 0")
    tablet.tap("Draw", "Save")
    tablet.expect_text("repeat 1")
    assert page.evaluate("taps") == 2

    tablet.win("Hana", "Self-draw", "Limit 1,000", "Save")
    tablet.tsumo("Leo", 10)
    tablet.win("Leo", "False win, liability…", "False win", "Save")
    tablet.expect_text("All rounds played")
    final = ["1,290", "930", "6,296", "−516"]
    tablet.expect_totals(final)
    tablet.expect_saved()

    tablet.tap("Score sheet")
    expect(page.locator("tr.deal").last.locator("td b")).to_have_text(final)
    tablet.expect_text("Best hand: Hana, 1,000 in East 2")
    page.locator("tr.deal").first.click()
    tablet.expect_text("42 → 40 × 4")
    assert_sound(page)
    tablet.tap("Share the result", "Copy as text")
    expect(page.locator(".share-text")).to_contain_text("1st Hana 6,296 (+4,296)")
    tablet.expect_text("Copied")

    tablet.tap("Close", "Back to the table", "Rematch")
    tablet.expect_totals(["2,000"] * 4)
    expect(page.locator(".seat-name")).to_have_text(NAMES)
    assert "agree" in server.run("audit").stdout
