"""Play goes on without the server, and every deal arrives once."""

import pytest
from playwright.sync_api import expect

from tests.browser.tablet import AFTER_WORKED_DEAL, AWAY, CONFLICT, NAMES, Tablet, stored
from tests.conftest import totals, tsumo
from tests.support.browsers import assert_sound

API = "**/api/v1/**"


@pytest.fixture
def match(parlour):
    return parlour.api.start_match(NAMES)


@pytest.fixture
def new_tablet(parlour, pair_tablet, match):
    def pair():
        tablet = pair_tablet(parlour, match["table"]["id"], allow=[AWAY, CONFLICT])
        tablet.expect_saved()
        tablet.wait_for_all_code()
        return tablet

    return pair


def test_three_deals_and_an_undo_entered_with_the_server_stopped_all_arrive_once(parlour, match, new_tablet):
    tablet = new_tablet()
    parlour.kill()
    tablet.worked_deal()
    tablet.tap("Save")
    tablet.tsumo("Leo", 90)
    tablet.tap("Undo", "Undo", "Draw", "Save")
    tablet.win("Hana", "Self-draw", "Tiles")
    tablet.tap("Chow", "1 of characters", "4 of dots", "7 of bamboo", "Open pung", "red dragon")
    tablet.tap("5 of bamboo", "9 of dots")
    tablet.expect_text("tiles do not make four melds and a pair")
    tablet.tap("Take back 9 of dots", "5 of bamboo")
    tablet.expect_text("Only possible tile")
    tablet.tap("Save")
    played = ["1,960", "2,560", "2,176", "1,304"]
    tablet.expect_totals(played)
    tablet.expect_text("5 entries not yet saved")

    parlour.start()

    tablet.expect_saved()
    tablet.expect_totals(played)
    match = stored(parlour, match)
    assert (match["version"], len(match["deals"]), totals(match)) == (5, 3, [1960, 2560, 2176, 1304])


def test_a_deal_whose_answer_is_lost_is_stored_once(parlour, match, new_tablet):
    tablet = new_tablet()
    statuses = []

    def lose_the_answer(route):
        url = route.request.url.replace(parlour.browser_url, parlour.url)
        headers = route.request.all_headers() | {"origin": parlour.url}
        statuses.append(route.fetch(url=url, headers=headers).status)
        route.abort()

    tablet.worked_deal()
    # All else is lost too until the notice is seen, since any answer would turn it into "Saving…".
    tablet.page.route(API, lambda route: route.abort())
    tablet.page.route("**/deals/*", lose_the_answer, times=1)
    tablet.tap("Save")

    tablet.expect_text("1 entry not yet saved")
    tablet.page.unroute(API)
    tablet.expect_saved()
    tablet.expect_totals(AFTER_WORKED_DEAL)
    assert (statuses, stored(parlour, match)["version"]) == ([201], 1)


def test_the_outbox_outlives_its_page(parlour, match, new_tablet):
    tablet = new_tablet()
    context, address = tablet.page.context, tablet.page.url
    context.route(API, lambda route: route.abort())
    tablet.worked_deal()
    tablet.tap("Save")
    tablet.page.close()

    tablet = Tablet(context.new_page())
    tablet.page.goto(address)
    tablet.expect_totals(AFTER_WORKED_DEAL)
    tablet.expect_text("1 entry not yet saved")
    context.unroute(API)

    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [2000, 2640, 2016, 1344]


def test_when_two_tablets_save_at_once_one_deal_is_stored_and_the_other_tablet_chooses(
    parlour, match, new_tablet
):
    tablets, held = [new_tablet(), new_tablet()], []
    for tablet in tablets:
        tablet.page.route("**/deals/*", lambda route: held.append(route), times=1)
        tablet.worked_deal()
        tablet.tap("Save")
        tablet.expect_text("Saving…")
    for route in held:
        route.continue_()
    for tablet in tablets:
        expect(tablet.page.get_by_text("Saving…")).to_be_hidden()

    (second,) = [tablet for tablet in tablets if tablet.page.locator("dialog").count()]
    expect(second.page.locator(".entries", has_text="Jun wins off Leo · Jun 42 points, 2 fan")).to_have_count(
        2
    )
    assert_sound(second.page)
    second.tap("Drop ours")

    for tablet in tablets:
        tablet.expect_totals(AFTER_WORKED_DEAL)
        tablet.expect_saved()
    assert stored(parlour, match)["version"] == 1


def test_an_entry_that_another_device_overtook_is_kept_and_sent_under_the_new_winds(
    parlour, match, new_tablet
):
    tablet = new_tablet()
    tablet.worked_deal()
    parlour.api.write(match, "deals", **tsumo("N", 0))
    tablet.expect_text("Another device has changed the match.")

    tablet.tap("Save")
    tablet.expect_text("Another device saved first")
    tablet.tap("Save ours as well")

    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [2000, 2960, 2012, 1028]


def test_an_undo_that_another_device_overtook_names_its_deal_and_spares_the_new_one(
    parlour, match, new_tablet
):
    tablet = new_tablet()
    tablet.tsumo("Jun", 20)
    tablet.expect_saved()
    tablet.tap("Undo")
    parlour.api.write(stored(parlour, match), "deals", **tsumo("S", 10))

    tablet.tap("Undo")
    tablet.expect_text("Undo · East 1: Jun wins by self-draw")
    tablet.tap("Save ours as well")

    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [1990, 1980, 2040, 1990]


def test_deals_for_a_match_that_staff_ended_can_be_kept_for_them(parlour, match, new_tablet):
    tablet = new_tablet()
    tablet.page.route(API, lambda route: route.abort())
    tablet.tsumo("Hana", 30)
    parlour.api.write(match, "finish")
    tablet.page.unroute(API)

    tablet.expect_text("Another device saved first")
    tablet.tap("Keep ours for staff")
    tablet.page.reload()
    tablet.tap("Kept for staff")

    tablet.expect_text("Mina deals: Hana wins by self-draw · Hana 30 points")
    assert stored(parlour, match)["deals"] == []


def test_in_a_secure_context_the_page_opens_while_the_server_is_away(parlour, match, open_page):
    # A browser trusts loopback's own address as it does https.
    page = open_page(parlour, account=None, allow=[AWAY])
    code = parlour.api.create(f"tables/{match['table']['id']}/pairing/")["code"]
    page.goto(f"{parlour.url}/pair/{code}/")
    page.locator("main form button").click()
    tablet = Tablet(page)
    tablet.expect_saved()
    page.evaluate("async () => { while (!(await caches.match(location.href, {ignoreVary: true}))); }")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    parlour.kill()
    page.goto(parlour.url)
    tablet.worked_deal()
    tablet.tap("Save")
    parlour.start()

    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [2000, 2640, 2016, 1344]


@pytest.mark.parametrize("is_same_table", [True, False])
def test_an_unpaired_tablet_says_what_to_do_and_keeps_its_deal_until_it_is_paired_again(
    parlour, match, pair_tablet, is_same_table
):
    tablet = pair_tablet(parlour, match["table"]["id"], allow=[AWAY, "status of 40[13]"])
    tablet.expect_saved()
    for device in parlour.api.read("devices/")["results"]:
        parlour.api.delete(f"devices/{device['id']}/")
    tablet.worked_deal()
    tablet.tap("Save")

    expect(tablet.page.get_by_role("alert")).to_contain_text("This tablet is no longer paired")
    expect(tablet.page.locator(".edge-0 .seat")).to_be_in_viewport(ratio=1)
    tablet.expect_text("1 entry not yet saved")

    table = match["table"] if is_same_table else parlour.api.create("tables/", name="Elsewhere")
    code = parlour.api.create(f"tables/{table['id']}/pairing/")["code"]
    tablet.page.goto(f"/pair/{code}/")
    tablet.page.locator("main form button").click()

    if is_same_table:
        tablet.expect_saved()
        assert totals(stored(parlour, match)) == [2000, 2640, 2016, 1344]
    else:
        tablet.expect_text("This was not saved")
        tablet.tap("Keep ours for staff")
        expect(tablet.page.get_by_role("heading", name="Elsewhere")).to_be_visible()
        tablet.tap("Kept for staff")
        tablet.expect_text("Jun wins off Leo")
