"""The table and the entry panel."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.tablet import AFTER_WORKED_DEAL, AWAY, NAMES, Tablet, middle, stored
from tests.conftest import WORKED_DEAL, totals, tsumo
from tests.support.browsers import PHONE, PORTRAIT, assert_no_sideways_scroll, assert_sound

FIRST_LOAD_BYTES = 150_000
SMALL_TABLET = {"width": 1024, "height": 768}


@pytest.fixture
def match(parlour):
    return parlour.api.start_match(NAMES, rules={"rounds": 1})


@pytest.fixture
def tablet(parlour, pair_tablet, match):
    return pair_tablet(parlour, match["table"]["id"])


def test_totals_face_their_players_and_the_panel_faces_each_hand_until_it_is_turned(tablet):
    def angles():
        return tablet.page.locator(".facing").evaluate_all("all => all.map(e => getComputedStyle(e).rotate)")

    tablet.tsumo("Jun", 10)
    assert angles() == ["none", "-90deg", "180deg", "90deg"]

    tablet.tap("Turn the table")
    tablet.win("Jun")
    assert angles() == ["-90deg", "180deg", "90deg", "none", "180deg"]

    tablet.tap("Points of Leo:")
    assert angles()[-1] == "none"
    tablet.tap("Turn", "Points of Jun:")
    assert angles()[-1] == "-90deg"


def test_a_half_entered_deal_survives_a_reload_and_a_turned_screen(tablet):
    tablet.worked_deal()

    tablet.page.reload()
    tablet.page.set_viewport_size(PORTRAIT)
    tablet.page.get_by_role("button", name="Save").dblclick()

    tablet.expect_totals(AFTER_WORKED_DEAL)
    expect(tablet.page.locator(".receipt")).to_be_visible()


def test_escape_and_back_ask_before_they_drop_a_deal(tablet):
    tablet.worked_deal()

    tablet.page.keyboard.press("Escape")
    tablet.tap("Keep entering")
    expect(tablet.page.locator(".winner .hand-score b")).to_have_text("160")
    tablet.page.go_back()
    tablet.tap("Discard")

    expect(tablet.page.locator("dialog")).to_have_count(0)
    tablet.expect_totals(["2,000"] * 4)


def test_the_second_half_of_a_double_tap_presses_nothing_though_both_count_as_first_taps(tablet):
    tablet.win("Mina", "Self-draw")
    tablet.page.clock.install()
    tablet.page.clock.pause_at("2100-01-01")
    box = tablet.button("Save").bounding_box()

    # As on iOS, each has a `detail` of 1.
    for _ in range(2):
        tablet.page.mouse.click(box["x"] + 20, box["y"] + 20)
        tablet.page.clock.run_for(120)

    expect(tablet.button("Yes, it is 0")).to_be_visible()
    tablet.page.clock.run_for(400)
    tablet.page.mouse.click(box["x"] + 20, box["y"] + 20)
    tablet.expect_text("repeat 1")


def test_the_screen_is_kept_awake_by_a_browser_that_waits_for_a_tap(tablet):
    tablet.page.add_init_script(
        """locks = 0;
        addEventListener("pointerdown", () => (window.wasTapped = true));
        const request = async () => (window.wasTapped ? { released: !++locks } : Promise.reject());
        navigator.wakeLock = { request };"""
    )
    tablet.page.reload()

    tablet.tap("More", "Close")

    assert tablet.page.evaluate("locks") == 1


def test_a_deal_by_keyboard_alone(tablet):
    def press(name):
        for _ in range(60):
            if tablet.page.locator("button:focus", has_text=name).count():
                return tablet.page.keyboard.press("Enter")
            tablet.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    tablet.expect_saved()
    press("Jun")
    tablet.page.keyboard.type("30")
    press("Self-draw")
    press("Save")

    tablet.expect_totals(["1,940", "2,120", "1,970", "1,970"])
    expect(tablet.page.locator("button.seat").nth(1)).to_be_focused()


def test_a_win_worth_nothing_needs_confirming_and_a_liable_seat_pays_for_all(parlour, tablet, match):
    tablet.win("Mina", "Self-draw", "Save")
    tablet.expect_text("Mina scores 0. Is that right?")
    assert stored(parlour, match)["deals"] == []
    tablet.tap("Yes, it is 0")

    tablet.win("Jun", "Self-draw", "Limit 1,000", "False win, liability…")
    tablet.choose("Who is liable", "Leo")
    tablet.tap("Save")

    tablet.expect_totals(["2,000", "6,000", "2,000", "−2,000"])


def test_count_adds_all_that_a_thing_earns_and_fits_the_screen(parlour, tablet, match):
    tablet.win(
        "Mina", "Self-draw", "Count", "Closed pung, Dragons:", "Open kong, Double wind:", "Half flush:"
    )

    expect(tablet.page.locator(".winner .hand-score")).to_have_text("64036 → 40 × 16")
    expect(tablet.page.locator(".lines")).to_contain_text("Win10 pointsSelf-draw2 points")
    expect(tablet.button("Full flush:")).to_be_disabled()
    expect(tablet.button("Limit and rare hands")).to_be_in_viewport(ratio=1)
    assert_sound(tablet.page)

    tablet.tap("Off Leo")
    tablet.expect_text("A pung completed by the winning discard is open.")
    tablet.tap("Save")
    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [4880, 2000, 2000, -880]


def test_a_long_breakdown_is_whole_on_a_sheet_that_faces_sideways(tablet):
    tablet.win("Jun", "Self-draw", "Count", "Open pung, Dragons:", "Open kong, 2 to 8:", "All pungs:")
    tablet.tap("Closed pung, Seat wind:", "Half flush:", "flower 2:")

    expect(tablet.page.locator(".line")).to_have_count(11)
    for part in (".entry-body", ".lines"):
        assert tablet.page.locator(part).evaluate("box => box.scrollHeight - box.clientHeight") == 0


def test_a_newcomer_is_told_what_the_extras_mean_and_that_losers_score(tablet):
    reminder = tablet.page.get_by_text("The others score too")
    tablet.win("Mina", "Self-draw", "Tiles", "Chow", "1 of characters", "4 of dots", "7 of bamboo")
    tablet.tap("1 of dots", "5 of bamboo", "5 of bamboo")

    expect(tablet.page.locator(".extra", has_text="Loose tile")).to_contain_text("drawn after a kong")
    expect(reminder).to_be_visible()
    tablet.tap("Points of Jun:")
    expect(reminder).to_have_count(0)
    tablet.expect_text("Chows score nothing")


def test_tiles_are_read_and_a_fifth_copy_cannot_be_tapped(parlour, tablet, match):
    page = tablet.page
    tablet.win("Jun", "Off Leo")
    page.evaluate("taps = 0; addEventListener('pointerdown', () => taps++)")
    tablet.tap("Tiles", "Chow", "1 of characters", "4 of dots", "7 of bamboo", "Open pung", "red dragon")
    tablet.tap("5 of bamboo", "5 of bamboo", "flower 2")

    expect(page.locator(".winner .hand-score b")).to_have_text("80")
    assert page.evaluate("taps") <= 15
    dragons = page.locator(".line", has_text="Dragon set").get_by_role("img")
    expect(dragons).to_have_accessible_name("red dragon, red dragon, red dragon")

    tablet.tap("Points of Hana:", "Pair")
    expect(tablet.button("red dragon")).to_be_disabled()
    expect(tablet.button("flower 2")).to_be_disabled()
    tablet.tap("white dragon")
    expect(page.locator(".focused .hand-score b")).to_have_text("2")
    assert_sound(page)
    tablet.tap("Save")
    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [1996, 2320, 2006, 1678]


def slide_a_finger(start, end):
    """Unlike a mouse, a finger would scroll the page if the page let it."""
    screen = start.page.context.new_cdp_session(start.page)

    def touch(kind, *controls):
        points = [dict(zip("xy", middle(control), strict=True)) for control in controls]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", start)
    touch("touchMove", end)
    touch("touchEnd")


def test_sets_are_slid_in_and_each_player_keeps_their_way(parlour, pair_tablet):
    match = parlour.api.start_match(NAMES)
    tablet = pair_tablet(parlour, match["table"]["id"], viewport=SMALL_TABLET, has_touch=True)
    page, scores = tablet.page, tablet.page.locator(".hand-score b")

    def expect_flowers_in_view():
        for flower in page.locator(".flower-keys button, .flowers button").all():
            expect(flower).to_be_in_viewport(ratio=0.99)

    tablet.win("Mina", "Self-draw", "Tiles")
    for tile, shape in [("1 of characters", "chow"), ("4 of dots", "open_chow"), ("2 of dots", "pung")]:
        tablet.slide(tile, shape)
    tablet.slide("9 of dots", "chow")  # There is no such chow, so nothing is added.
    tablet.slide("red dragon", "open_kong")
    expect(page.locator(".rack .tile")).to_have_count(13)
    expect_flowers_in_view()
    tablet.slide("5 of bamboo", "pair")
    tablet.choose("The winning tile", "5 of bamboo")
    expect(scores).to_have_text(["60", "–", "–", "–"])
    expect_flowers_in_view()

    # The panel now faces a side of the tablet.
    tablet.tap("Points of Jun:")
    slide_a_finger(tablet.button("white dragon"), page.locator(".offer[data-shape=pair]"))
    expect_flowers_in_view()
    tablet.tap("Points of Hana:", "Count")
    expect_flowers_in_view()
    tablet.tap("Nothing to score")
    expect(scores).to_have_text(["60", "2", "0", "–"])
    tablet.tap("Save")
    tablet.expect_saved()
    assert stored(parlour, match)["deals"][0]["net"] == {"E": 360, "S": -116, "W": -122, "N": -122}

    page.reload()
    tablet.win("Leo", "Self-draw", "Type")
    for name, way in [("Mina", "Tiles"), ("Jun", "Tiles"), ("Hana", "Count")]:
        tablet.tap(f"Points of {name}:")
        expect(tablet.button(way)).to_have_attribute("aria-pressed", "true")

    tablet.tap("Points of Leo:")
    tablet.type(30)
    expect(tablet.button("Save")).to_be_enabled()
    parlour.api.write(stored(parlour, match), "void", reason="Wrong table")
    expect(tablet.button("Save")).to_be_disabled()
    expect(page.locator(".prompt")).to_contain_text("Wrong table")


def test_the_last_round_says_what_takes_the_lead(parlour, tablet, match):
    parlour.api.write(match, "deals", **WORKED_DEAL)
    tablet.expect_totals(AFTER_WORKED_DEAL)

    tablet.tap("More", "To take the lead")

    # Hana is 624 behind Jun, who deals. A tsumo gains 6 times its score on him, and a ron off him 8.
    expect(tablet.page.locator(".lead-ways").first.locator("dd")).to_have_text(["110", "160", "160", "80"])
    expect(tablet.page.locator(".seat", has_text="Hana")).to_contain_text("to lead: self-draw 110")


def test_the_clock_is_the_servers_and_makes_the_deal_in_play_the_last(parlour, pair_tablet):
    match = parlour.api.start_match(NAMES, minutes=30)
    tablet = pair_tablet(parlour, match["table"]["id"], allow=[AWAY])
    tablet.page.clock.install(time="2001-01-01")
    tablet.page.reload()
    expect(tablet.page.get_by_role("timer")).to_contain_text("29:")

    tablet.page.route("**/api/v1/**", lambda route: route.abort())
    tablet.tsumo("Mina", 10)
    tablet.page.clock.fast_forward("30:00")
    tablet.tap("Undo", "Undo")
    tablet.win("Mina", "Self-draw")
    expect(tablet.page.locator(".entry").get_by_role("timer")).to_contain_text("ended in time")
    tablet.type(20)
    tablet.tap("Save")
    tablet.expect_text("Time is up: this deal is the last")
    tablet.tsumo("Mina", 10)

    tablet.expect_text("Ended by the clock")


def test_a_long_name_and_a_large_loss_fit_a_phone(parlour, pair_tablet):
    match = parlour.api.start_match(("Maximiliana Wolfeschlegelstein", *NAMES[1:]), rules={"limit": None})
    parlour.api.write(match, "deals", **tsumo("S", 500, 7))
    tablet = pair_tablet(parlour, match["table"]["id"], viewport=PHONE)
    tablet.expect_totals(["−126,000", "258,000", "−62,000", "−62,000"])
    overflowing = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.innerText)"

    assert tablet.page.locator(".seat, .seat-figures").evaluate_all(overflowing) == []
    tablet.tap("Score sheet")
    tablet.expect_text("−128,000")
    assert tablet.page.locator(".deals td, .places").evaluate_all(overflowing) == []
    assert_no_sideways_scroll(tablet.page)


def test_the_table_speaks_korean_and_loads_little(parlour, pair_tablet, match):
    tablet = pair_tablet(parlour, match["table"]["id"], language="ko")
    tablet.expect_text("동1국")
    network = tablet.page.context.new_cdp_session(tablet.page)
    network.send("Network.clearBrowserCache")
    tablet.page.reload()

    tablet.win("Jun", "쯔모허", "세기", "명각, 삼원패:")

    tablet.expect_text("쯔모허: 40 × 2(동가)")
    # Some code is fetched after the page has loaded, and the table does not wait for it.
    sizes = tablet.page.evaluate(
        """() => {
            const [{ loadEventStart }] = performance.getEntriesByType("navigation");
            const isLater = ({ name, startTime }) =>
                /[.](js|css)$/.test(name) && startTime >= loadEventStart;
            return performance.getEntries().map((each) => (isLater(each) ? 0 : (each.transferSize ?? 0)));
        }"""
    )
    assert 50_000 < sum(sizes) < FIRST_LOAD_BYTES


def test_a_phone_shows_the_whole_keypad_on_its_side_and_whole_names_upright(parlour, pair_tablet):
    match = parlour.api.start_match(("Alexandra", "Christopher", "Hana", "Leo"))
    tablet = pair_tablet(parlour, match["table"]["id"], viewport={"width": 740, "height": 360})
    tablet.win("Christopher", "Off Alexandra")
    foot = tablet.page.locator(".entry-foot").bounding_box()["y"]
    bottoms = "all => all.map(e => e.getBoundingClientRect().bottom)"
    assert max(tablet.page.locator(".type-pad button").evaluate_all(bottoms)) <= foot

    tablet.type(420, fan=1)
    tablet.page.set_viewport_size(PHONE)
    tablet.tap("Save")
    cut = "all => all.map(e => e.scrollWidth > e.clientWidth)"
    assert tablet.page.locator(".receipt .payers .truncate").evaluate_all(cut) == [False, False]
    tablet.tap("Undo")
    lines = """all => all.map((cell) => {
        const text = new Range();
        text.selectNode(cell.firstChild);
        return text.getClientRects().length;
    })"""
    assert tablet.page.locator(".effect th").evaluate_all(lines) == [1] * 8


def test_a_stranger_scores_a_hand_under_a_tables_rules(parlour, open_page):
    table = parlour.api.create("tables/", name=f"Low {uuid4().hex[:4]}", rules={"limit": 300})
    calculator = Tablet(open_page(parlour, f"/calculator/?rules={table['id']}", account=None))

    calculator.type(40, fan=4)
    expect(calculator.page.locator(".winner .hand-score b")).to_have_text("300")
    calculator.page.get_by_label("Rules").select_option("shanghai")
    expect(calculator.page.locator(".winner .hand-score b")).to_have_text("640")
    assert_sound(calculator.page)


def test_on_a_phone_the_calculators_keypad_is_in_view(parlour, open_page):
    page = open_page(parlour, "/calculator/", account=None, viewport=PHONE)
    nine = page.locator(".keys").get_by_role("button", name="9").bounding_box()

    assert nine["y"] + nine["height"] <= page.locator(".entry-foot").bounding_box()["y"]

    page.set_viewport_size({"width": 740, "height": 360})
    expect(page.locator(".digit-0")).to_be_in_viewport(ratio=1)
