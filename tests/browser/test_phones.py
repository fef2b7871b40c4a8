"""Everyone counts at once, each on their own phone."""

import re

from playwright.sync_api import expect

from tests.browser.tablet import AFTER_WORKED_DEAL, AWAY, CONFLICT, NAMES, Tablet, stored
from tests.conftest import tsumo
from tests.support.browsers import PHONE, assert_sound


def join(open_page, server, link, name, **options):
    phone = Tablet(open_page(server, link, account=None, viewport=PHONE, **options))
    phone.tap(name)
    phone.expect_text(f"You are {name}")
    return phone


def test_two_phones_count_beside_the_tablet_through_bad_wifi_and_a_rematch(parlour, pair_tablet, open_page):
    match = parlour.api.start_match(NAMES)
    tablet = pair_tablet(parlour, match["table"]["id"], allow=[CONFLICT, "status of 400"])
    tablet.tap("More", "Join on a phone")
    link = tablet.page.locator(".follow-code").get_attribute("href")
    jun, hana = (join(open_page, parlour, link, name, allow=[AWAY, CONFLICT]) for name in ("Jun", "Hana"))
    expect(tablet.button("Release the phone of Hana")).to_be_visible()
    tablet.tap("Close")

    def hand_is_offered(*phones):
        for phone in phones:
            expect(phone.page.get_by_role("dialog", name="Your hand")).to_be_visible()

    # The hands arrive as they are tapped, and the tablet enters the one that has no phone.
    tablet.win("Jun", "Off Leo")
    tablet.expect_text("Still counting: Jun, Hana.")
    hand_is_offered(jun, hana)
    jun.type(42, fan=2)
    jun.page.reload()
    expect(tablet.page.locator(".winner .hand-score")).to_have_text("160counting…")
    hand_is_offered(jun)
    jun.tap("Done")
    hana.tap("Count", "Closed pung, Dragons:")
    expect(tablet.page.locator(".hand", has_text="Hana")).to_contain_text("16counting…")
    assert_sound(hana.page)
    tablet.tap("Points of Hana:", "Type")
    tablet.type(8)
    hana.expect_text("The table has changed your hand.")
    expect(hana.page.locator(".hand-score b")).to_have_text("8")
    tablet.tap("Points of Mina:")
    tablet.type(4)
    tablet.tap("Save")
    tablet.expect_totals(AFTER_WORKED_DEAL)
    expect(jun.page.locator("dialog")).to_have_count(0)
    assert stored(parlour, match)["version"] == 1

    # A fifth copy is pointed out to both, and a phone that drops out holds nobody up.
    tablet.win("Leo", "Self-draw")
    tablet.type(10)
    hand_is_offered(jun, hana)
    for phone, shape in [(jun, "pung"), (hana, "pair")]:
        phone.tap("Tiles")
        phone.slide("red dragon", shape)
    for device in (jun, hana, tablet):
        device.expect_text("That makes a fifth red dragon. Check these hands: Jun, Hana.")
    expect(tablet.button("Save")).to_be_disabled()
    hana.tap("Take back red dragon,", "Nothing to score")
    hana.expect_text("The table has your hand.")
    jun.page.context.set_offline(True)
    jun.tap("Type")
    jun.type(30)
    jun.expect_text("No connection.")
    tablet.tap("Save", "Save anyway")
    tablet.expect_saved()
    jun.page.context.set_offline(False)
    jun.expect_text("Too late: your hand was saved as 16, not 30.")

    # The seats last through a rematch, until the tablet releases one.
    tablet.tap("More", "Finish the match now", "Finish")
    tablet.expect_saved()
    tablet.tap("Rematch")
    for phone in (jun, hana):
        expect(phone.page).not_to_have_url(re.compile(match["id"]))
    tablet.tap("More", "Join on a phone", "Release the phone of Jun", "Close")
    jun.expect_text("Pick your name")
    tablet.win("Mina")
    hand_is_offered(hana)
    expect(hana.button("Tiles")).to_have_attribute("aria-pressed", "true")

    # Nobody counts after a false win, and a hand is still there if it was a win after all.
    hana.slide("red dragon", "pung")
    expect(tablet.page.locator(".hand", has_text="Hana")).to_contain_text("16counting…")
    tablet.tap("False win, liability…", "False win")
    expect(hana.page.locator("dialog")).to_have_count(0)
    tablet.tap("Win")
    expect(hana.page.locator(".hand-score b")).to_have_text("16")
    tablet.tap("Cancel")
    expect(hana.page.locator("dialog")).to_have_count(0)


def test_a_waiting_players_phone_comes_in_and_counts_on_through_more_time(parlour, pair_tablet, open_page):
    match = parlour.api.start_match((*NAMES, "Eun"), minutes=30)
    tablet = pair_tablet(parlour, match["table"]["id"], allow=[AWAY, CONFLICT])
    eun = join(open_page, parlour, parlour.api.post(f"matches/{match['id']}/follow/").json()["url"], "Eun")
    eun.expect_text("You wait during this deal.")
    tablet.tsumo("Jun", 10)

    tablet.win("Eun")
    expect(eun.page.get_by_role("dialog", name="Your hand")).to_be_visible()
    panel = eun.page.locator("dialog").element_handle()
    # The hand reaches the tablet before the match's new version does.
    tablet.page.route(re.compile(rf"matches/{match['id']}/(\?|$)"), lambda route: None)
    parlour.api.write(stored(parlour, match), "extend", minutes=10)
    eun.type(30)
    eun.tap("Done")
    expect(tablet.page.locator(".counting")).to_have_count(0)
    tablet.page.unroute_all()
    expect(tablet.page.locator(".winner .hand-score b")).to_have_text("30")
    assert panel.evaluate("(panel) => panel.isConnected")
    tablet.page.context.set_offline(True)
    tablet.tap("Self-draw")
    tablet.expect_text("the phones' hands cannot arrive")
    tablet.tap("Save")
    tablet.page.context.set_offline(False)
    tablet.expect_saved()

    # A correction is not taken for a hand that came too late.
    match = stored(parlour, match)
    parlour.api.write(match, f"deals/{match['deals'][-1]['id']}/correct", **tsumo("N", 50))
    eun.expect_text("corrected")
    expect(eun.page.get_by_text("Too late")).to_have_count(0)
