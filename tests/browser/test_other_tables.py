"""Tables of other sizes, and the plain score pad."""

from playwright.sync_api import expect

from tests.browser.tablet import AWAY, NAMES, stored
from tests.conftest import totals
from tests.support.browsers import PHONE, assert_sound


def key_in(tablet, *keys):
    for key in keys:
        tablet.press(tablet.page.locator(".amount-keys").get_by_role("button", name=key, exact=True))


def at_edge(tablet, edge):
    return tablet.page.locator(f".edge-{edge} .seat-name")


def test_five_players_change_chairs_without_wifi_and_a_deal_is_inserted(parlour, pair_tablet):
    for name in (*NAMES, "Eun"):
        parlour.api.create("players/", name=name)
    table = parlour.api.create("tables/", name="Five", preset="shanghai")["id"]
    tablet = pair_tablet(parlour, table, allow=[AWAY])
    tablet.choose("Players", "5")
    tablet.tap(*NAMES, "Eun", "Start the match")
    expect(tablet.page.locator(".waiting-list")).to_contain_text("Eun")

    tablet.page.context.set_offline(True)
    tablet.tsumo("Jun", 10)
    tablet.expect_text("Mina leaves, and Eun takes that chair.")
    expect(at_edge(tablet, 0)).to_have_text("Eun")
    tablet.tsumo("Eun", 20)
    expect(at_edge(tablet, 1)).to_have_text("Mina")
    expect(tablet.page.locator(".waiting-list .total")).to_have_text("2,000")
    tablet.page.context.set_offline(False)
    tablet.expect_saved()
    assert_sound(tablet.page)

    tablet.tap("Score sheet")
    tablet.open_deal(1)
    tablet.tap("Insert a deal before it", "Type the payments")
    tablet.choose("Eun", "Gains")
    tablet.choose("Leo", "Pays")
    key_in(tablet, "3", "00")
    tablet.tap("Jun deals again", "See the effect", "Save")
    expect(tablet.page.locator("tr.deal")).to_have_count(3)
    tablet.expect_saved()
    match = {"id": parlour.api.read(f"tables/{table}/")["current_match"]}
    assert totals(stored(parlour, match)) == [1980, 2000, 1970, 1670, 2380]

    # Under another dealer someone else would have waited, so the later deals cannot be paid again.
    tablet.open_deal(0)
    tablet.press(tablet.button("Insert a deal before it").first)
    tablet.choose("Who won", "Jun")
    tablet.tap("Self-draw")
    tablet.type(10)
    tablet.tap("See the effect")
    tablet.expect_text("The later deals keep their dealers")
    tablet.tap("Save", "Back to the table")

    # The first winner's amount comes along, and the discarder's follows the second's.
    tablet.win("Leo", "Off Eun")
    tablet.type(20)
    tablet.tap("False win, liability…", "Two winners, or a fine: type the payments")
    tablet.choose("Mina", "Gains")
    key_in(tablet, "5", "0")
    tablet.tap("Save")
    tablet.expect_saved()
    assert stored(parlour, match)["deals"][-1]["net"] == {"E": 0, "S": 80, "W": -130, "N": 50}


def test_three_players_type_payments_and_final_totals_on_a_plain_pad(parlour, pair_tablet):
    table = parlour.api.create("tables/", name="Pad", preset="plain", rules={"starting_stack": 25000})["id"]
    match = parlour.api.start_match(("Ara", "Bom", "Chan"), table=table)
    tablet = pair_tablet(parlour, table, viewport=PHONE)
    tablet.page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")

    tablet.win("Bom")
    tablet.choose("Chan", "Pays")
    key_in(tablet, "8", "000")
    tablet.tap("Save")
    tablet.expect_totals(["25,000", "33,000", "17,000"])
    assert tablet.page.evaluate("taps") == 5

    tablet.win("Bom", "Everyone else pays")
    key_in(tablet, "4", "000")
    tablet.tap("Bom:")
    key_in(tablet, "9", "000")
    tablet.tap("Ara:")
    key_in(tablet, "4", "000")
    tablet.page.reload()
    tablet.expect_text("Gains are 1,000 more than losses.")
    expect(tablet.button("Save")).to_be_disabled()
    assert_sound(tablet.page)
    tablet.page.keyboard.press("Escape")
    tablet.tap("Keep entering", "Erase", "Erase", "Erase", "Erase", "Save")
    tablet.expect_totals(["20,000", "42,000", "13,000"])
    tablet.expect_text("repeat 1")
    assert not {"limit", "fan"} & set(tablet.page.inner_text("#app").lower().split())

    tablet.tap("Draw", "Type the payments")
    tablet.expect_text("Nobody pays.")
    tablet.tap("The deal passes", "Save")
    expect(tablet.page.get_by_role("heading", name="East 3")).to_be_visible()

    tablet.tap("More", "Type the final totals")
    key_in(tablet, "Change the sign", "5", "00", "Next player", "6", "0", "000")
    tablet.tap("Finish")
    tablet.expect_totals(["−500", "60,000", "15,500"])
    tablet.expect_saved()
    assert (stored(parlour, match)["status"], totals(stored(parlour, match))) == (
        "finished",
        [-500, 60000, 15500],
    )

    tablet.tap("Score sheet")
    tablet.open_deal(0)
    tablet.tap("Strike out")
    tablet.expect_text("The typed final totals stand.")
