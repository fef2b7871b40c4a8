"""Editing from the score sheet, and the screens that follow it."""

from urllib.parse import urlsplit

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.tablet import CONFLICT, NAMES, Tablet, stored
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


def confirm(sheet, changes):
    expect(sheet.page.locator(".effect .change")).to_have_text(changes)
    sheet.tap("Save")
    sheet.expect_saved()


def test_a_correction_shows_its_effect_first_and_reaches_a_phone_that_follows(
    parlour, open_page, sheet, match
):
    sheet.tap("Back to the table", "More", "Join on a phone")
    link = urlsplit(sheet.page.locator(".follow-code").get_attribute("href")).path
    phone = Tablet(open_page(parlour, link, account=None, viewport=PHONE))
    expect(phone.page.locator(".places .figure")).to_have_text(["2,620", "2,056", "1,990", "1,334"])

    sheet.tap("Close", "Score sheet")
    sheet.open_deal(0)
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
    phone.open_deal(0)
    expect(phone.button("Correct").or_(phone.button("Edit…"))).to_have_count(0)

    sheet.tap("Back to the table", "More", "Finish the match now", "Finish", "Rematch")
    phone.press(phone.page.get_by_role("link", name="Go to the rematch"))
    expect(phone.page.locator(".places .figure")).to_have_text(["2,000"] * 4)


def test_strike_out_and_insert(parlour, sheet, match):
    sheet.open_deal(0)
    sheet.tap("Strike out")
    confirm(sheet, ["±0", "−640", "−16", "+656"])

    sheet.open_deal(0)
    sheet.tap("Insert a deal before it")
    sheet.choose("Dealer", "Mina")
    sheet.choose("Who won", "Leo")
    sheet.tap("Self-draw")
    sheet.type(20)
    sheet.tap("See the effect")
    confirm(sheet, ["−40", "−20", "−20", "+80"])

    expect(sheet.page.locator(".deal-name b")).to_have_text(["East 1", "East 2"])
    assert totals(stored(parlour, match)) == [1950, 1960, 2020, 2070]


def test_a_forgotten_deal_offers_to_pay_the_next_under_its_true_dealer(parlour, pair_tablet):
    match = parlour.api.write(parlour.api.start_match(NAMES), "deals", **tsumo("S", 40))
    sheet = pair_tablet(parlour, match["table"]["id"])
    sheet.tap("Score sheet")
    sheet.open_deal(0)
    sheet.tap("Insert a deal before it")
    sheet.choose("Who won", "Jun")
    sheet.tap("Self-draw")
    sheet.type(20)
    sheet.tap("See the effect", "Keep their dealers")
    expect(sheet.page.locator(".effect b")).to_have_text(["1,880", "2,240", "1,940", "1,940"])
    assert_sound(sheet.page)

    sheet.tap("Pay under the dealers that now follow")
    confirm(sheet, ["−40", "+160", "−60", "−60"])

    expect(sheet.page.locator(".deal-name b")).to_have_text(["East 1", "East 2"])
    assert totals(stored(parlour, match)) == [1880, 2320, 1900, 1900]


def test_a_correction_survives_a_reload_and_back_and_shows_what_another_device_saved(parlour, sheet, match):
    page = sheet.page
    sheet.open_deal(1)
    sheet.tap("Correct")
    sheet.press(page.locator(".headline"))
    sheet.choose("Who won", "Leo")
    page.reload()
    expect(page.locator(".hand-score b")).to_have_text(["10", "0", "0", "–"])
    sheet.tap("See the effect")
    page.get_by_label("Why").fill("Wrong name")
    page.go_back()
    expect(page.locator(".headline")).to_contain_text("Leo wins")

    parlour.api.write(match, f"deals/{match['deals'][1]['id']}/correct", **tsumo("S", 50))
    sheet.tap("See the effect")
    expect(page.locator(".conflicts")).to_contain_text("After: Hana wins by self-draw · Hana 50 points")
    expect(page.get_by_label("Why")).to_have_value("Wrong name")
    sheet.tap("Save ours anyway")

    expect(page.locator(".deal-name small").last).to_have_text("Leo wins by self-draw")
    page.go_back()
    sheet.expect_totals(["1,990", "2,620", "2,006", "1,384"])


def test_more_time_that_a_deal_overtakes_on_its_way_is_still_added(parlour, open_page, match):
    def overtake(route):
        parlour.api.write(match, "deals", outcome="draw")
        route.continue_()

    staff = Tablet(open_page(parlour, f"/matches/{match['id']}/", allow=[CONFLICT]))
    staff.page.route("**/extend/*", overtake, times=1)

    staff.tap("Edit…", "Give more time", "+30", "Save")

    expect(staff.page.get_by_role("timer")).to_contain_text("59:")
    assert stored(parlour, match)["version"] == 4


def test_seats_dealer_substitute_and_table(parlour, sheet, match):
    unchanged = ["±0"] * 4
    sheet.tap("Edit…", "Two players' seats were swapped")
    confirm(sheet, ["+630", "−630", "±0", "±0"])

    sheet.tap("Edit…", "Set the dealer and round")
    sheet.choose("Round", "South round")
    sheet.choose("Dealer", "Leo")
    expect(sheet.page.locator(".effect")).to_contain_text("Next deal: South 4 · Leo deals")
    confirm(sheet, unchanged)

    sheet.tap("Edit…", "Put in a substitute")
    sheet.choose("Who leaves", "Leo")
    sheet.page.get_by_role("searchbox").fill("Sora")
    sheet.tap("Add as a guest")
    expect(sheet.page.get_by_role("group", name="Whose result").get_by_role("button")).to_have_text(
        ["Leo", "Sora"]
    )
    confirm(sheet, unchanged)
    expect(sheet.page.locator(".places")).to_contain_text("Sora (for Leo)")
    expect(sheet.page.locator(".history b")).to_have_text(
        ["Seats swapped: Mina ↔ Jun · East 1", "Dealer set: Leo, South round", "Sora sat in for Leo"]
    )

    window = parlour.api.create("tables/", name="By the window")
    sheet.tap("Edit…", "Move to another table", "By the window", "Save")
    expect(sheet.button("Start the match")).to_be_visible()
    assert stored(parlour, match)["table"]["id"] == window["id"]


def test_staff_give_time_finish_undo_and_void_and_the_tablet_follows(parlour, open_page, pair_tablet, match):
    tablet = pair_tablet(parlour, match["table"]["id"])
    staff, unchanged = Tablet(open_page(parlour, f"/matches/{match['id']}/")), ["±0"] * 4

    staff.tap("Edit…", "Give more time", "+30")
    parlour.api.write(match, "deals", outcome="draw")
    expect(staff.page.locator(".effect")).to_contain_text("repeat 1")
    confirm(staff, unchanged)
    expect(tablet.page.get_by_role("timer")).to_contain_text("59:")

    staff.tap("Edit…", "Finish the match now")
    confirm(staff, unchanged)
    tablet.expect_text("Match over")

    staff.tap("Edit…", "Undo the last deal")
    staff.expect_text("East 3: Draw")
    confirm(staff, unchanged)
    staff.tap("Edit…", "Undo the last deal")
    confirm(staff, ["+10", "+20", "−40", "+10"])
    tablet.expect_text("Tap the winner")

    staff.tap("Edit…", "Void the match")
    staff.expect_text("This cannot be taken back.")
    expect(staff.button("Void the match")).to_be_disabled()
    staff.page.get_by_label("Why").fill("Only a lesson")
    staff.tap("Void the match")
    tablet.expect_text("Void: this match does not count · Only a lesson")
    tablet.page.reload()
    tablet.expect_text("Only a lesson")
    tablet.tap("New players", "Earlier matches")
    tablet.press(tablet.page.get_by_role("link", name="Mina, Jun, Hana, Leo"))
    tablet.expect_text("Deal undone · East 2")
    tablet.expect_text("Before: Hana wins by self-draw")
    tablet.press(tablet.page.get_by_role("link", name="Rule card"))
    tablet.page.wait_for_url(f"**{reverse('admin:match-card', args=[match['id']])}")


def test_a_finish_by_mistake_is_taken_back_at_the_table_and_costs_no_deal(parlour, sheet, match):
    sheet.tap("Back to the table", "More", "Finish the match now", "Finish")
    expect(sheet.button("Undo")).to_have_count(0)

    sheet.tap("Play on", "Save")

    sheet.expect_text("Tap the winner")
    sheet.expect_saved()
    assert totals(stored(parlour, match)) == totals(match)
