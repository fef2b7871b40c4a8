"""Mending from the score sheet, and the screens that follow it."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.tablet import NAMES, Tablet, stored
from tests.conftest import WORKED_DEAL, totals, tsumo
from tests.support.browsers import PHONE, assert_sound


@pytest.fixture
def match(parlour):
    """At 1,990 / 2,620 / 2,056 / 1,334, with Hana to deal."""
    match = parlour.api.start_match(NAMES, minutes=30)
    for deal in (WORKED_DEAL, tsumo("S")):
        match = parlour.api.write(match, "deals", **deal)
    return match


@pytest.fixture
def sheet(parlour, pair_tablet, match):
    tablet = pair_tablet(parlour, match["table"]["id"])
    tablet.tap("Score sheet")
    return tablet


def choose(sheet, question, answer):
    sheet.page.get_by_role("group", name=question).get_by_role("button", name=answer, exact=True).click()


def confirm(sheet, changes):
    expect(sheet.page.locator(".effect .change")).to_have_text(changes)
    sheet.tap("Save")
    sheet.expect_saved()


def test_a_correction_shows_its_effect_first_and_reaches_a_phone_that_follows(
    parlour, open_page, sheet, match
):
    sheet.tap("Back to the table", "More", "Follow on a phone")
    link = urlsplit(sheet.page.locator(".follow-code").get_attribute("href")).path
    phone = Tablet(open_page(parlour, link, account=None, viewport=PHONE))
    expect(phone.page.locator(".places .figure")).to_have_text(["2,620", "2,056", "1,990", "1,334"])

    sheet.tap("Close", "Score sheet")
    sheet.page.locator("tr.deal").first.click()
    sheet.tap("Correct")
    sheet.type(42, fan=3)
    sheet.tap("See the effect")
    sheet.page.get_by_label("Why").fill("Missed a dragon")
    expect(sheet.page.locator(".effect")).to_contain_text("3,260")
    assert stored(parlour, match)["version"] == 2
    assert_sound(sheet.page)
    confirm(sheet, ["±0", "+640", "±0", "−640"])

    expect(phone.page.locator(".places .figure")).to_have_text(["3,260", "2,056", "1,990", "694"])
    for words in ("The table's tablet", "Missed a dragon", "Jun 42 points, 2 fan", "Jun 42 points, 3 fan"):
        expect(phone.page.locator(".history")).to_contain_text(words)
    phone.page.locator("tr.deal").first.click()
    expect(phone.button("Correct").or_(phone.button("Mend…"))).to_have_count(0)


def test_strike_out_and_insert(parlour, sheet, match):
    sheet.page.locator("tr.deal").first.click()
    sheet.tap("Strike out")
    confirm(sheet, ["±0", "−640", "−16", "+656"])

    sheet.page.locator("tr.deal").first.click()
    sheet.tap("Insert a deal before it")
    choose(sheet, "Dealer", "Mina")
    choose(sheet, "Who won", "Leo")
    sheet.tap("Self-draw")
    sheet.type(20)
    sheet.tap("See the effect")
    confirm(sheet, ["−40", "−20", "−20", "+80"])

    expect(sheet.page.locator(".deal-name b")).to_have_text(["East 1", "East 2"])
    assert totals(stored(parlour, match)) == [1950, 1960, 2020, 2070]


def test_seats_dealer_substitute_and_table(parlour, sheet, match):
    unchanged = ["±0"] * 4
    sheet.tap("Mend…", "Two players' seats were swapped")
    confirm(sheet, ["+630", "−630", "±0", "±0"])

    sheet.tap("Mend…", "Set the dealer and round")
    choose(sheet, "Round", "South round")
    choose(sheet, "Dealer", "Leo")
    expect(sheet.page.locator(".effect")).to_contain_text("Next deal: South 4 · Leo deals")
    confirm(sheet, unchanged)

    sheet.tap("Mend…", "Put in a substitute")
    choose(sheet, "Who leaves", "Leo")
    sheet.page.get_by_role("searchbox").fill("Sora")
    sheet.tap("Add as a guest")
    confirm(sheet, unchanged)
    expect(sheet.page.locator(".history b")).to_have_text(
        ["Seats swapped: Mina ↔ Jun · East 1", "Dealer set: Leo, South round", "Sora sat in for Leo"]
    )

    window = parlour.api.create("tables/", name="By the window")
    sheet.tap("Mend…", "Move to another table", "By the window", "Save")
    expect(sheet.button("Start the match")).to_be_visible()
    assert stored(parlour, match)["table"]["id"] == window["id"]


def test_staff_give_time_finish_undo_and_void_and_the_tablet_follows(parlour, open_page, pair_tablet, match):
    tablet = pair_tablet(parlour, match["table"]["id"])
    staff, unchanged = Tablet(open_page(parlour, f"/matches/{match['id']}/")), ["±0"] * 4

    staff.tap("Mend…", "Give more time", "+30")
    confirm(staff, unchanged)
    expect(tablet.page.get_by_role("timer")).to_contain_text("59:")

    staff.tap("Mend…", "Finish the match now")
    confirm(staff, unchanged)
    tablet.expect_text("Match over")

    staff.tap("Mend…", "Undo the last deal")
    confirm(staff, ["+10", "+20", "−40", "+10"])
    tablet.expect_text("Tap the winner")

    staff.tap("Mend…", "Void the match")
    staff.expect_text("This cannot be taken back.")
    staff.tap("Void the match")
    expect(tablet.button("Start the match")).to_be_visible()


def test_a_finish_by_mistake_is_taken_back_at_the_table_and_costs_no_deal(parlour, sheet, match):
    sheet.tap("Back to the table", "More", "Finish the match now", "Finish")
    expect(sheet.button("Undo")).to_have_count(0)

    sheet.tap("Play on", "Save")

    sheet.expect_text("Tap the winner")
    sheet.expect_saved()
    assert totals(stored(parlour, match)) == totals(match)
