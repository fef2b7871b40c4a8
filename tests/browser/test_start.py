"""The first page, and Start."""

import re

from playwright.sync_api import expect

from tests.browser.tablet import NAMES, stored
from tests.support.browsers import assert_sound


def test_start_tells_namesakes_apart_and_sets_the_terms(parlour, pair_tablet):
    table = parlour.api.create("tables/", name="Start")
    for name in ("김민수", "박지영", "<script>"):
        parlour.api.create("players/", name=name)
    tablet = pair_tablet(parlour, table["id"])
    page, search = tablet.page, tablet.page.get_by_role("searchbox")

    search.fill("ㄱㅁㅅ")
    expect(page.locator(".person")).to_have_text(["김민수"])
    expect(tablet.button("Add as a guest")).to_have_count(0)
    tablet.tap("김민수", "박지영", "<script>")
    search.fill("김민수")
    tablet.tap("Add as a guest")
    page.get_by_label("Nickname").fill("막내")
    tablet.tap(
        "Add as a guest", "Change caps", "stack 4,000 · limit 2,000 from 6 fan", "Use these caps", "60"
    )
    tablet.tap("Start the match")

    expect(page.locator(".seat-name")).to_have_text(["김민수", "박지영", "<script>", "김민수 (막내)"])
    tablet.expect_totals(["4,000"] * 4)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^59:\d\d$"))


def test_a_tablet_left_waiting_learns_of_new_players_and_new_rules(parlour, pair_tablet):
    table = parlour.api.create("tables/", name="Waiting")["id"]
    parlour.api.create("players/", name="Early Bird")
    tablet = pair_tablet(parlour, table)
    tablet.expect_text("Early Bird")
    parlour.api.create("players/", name="Latecomer")
    parlour.api.patch(f"tables/{table}/", json={"rules": {"limit": 300, "rounds": 1}})

    tablet.page.get_by_role("searchbox").fill("Latec")
    tablet.tap("Latecomer")

    tablet.expect_text("limit 300 from 5 fan")
    expect(tablet.button("East only")).to_have_attribute("aria-pressed", "true")


def test_a_rematch_has_the_first_clock_and_the_tables_present_limit(parlour, pair_tablet):
    match = parlour.api.write(parlour.api.start_match(NAMES, minutes=30), "extend", minutes=15)
    parlour.api.write(match, "finish")
    tablet = pair_tablet(parlour, match["table"]["id"])

    parlour.api.patch(f"tables/{match['table']['id']}/", json={"rules": {"limit": 300}})

    tablet.page.locator(".rematch").click()

    tablet.expect_text("limit 300 from 5 fan")
    expect(tablet.page.get_by_role("timer")).to_have_text(re.compile(r"^29:\d\d$"))


def test_enter_seats_only_an_exact_name_and_a_list_is_seated_one_by_one_and_kept(parlour, pair_tablet):
    parlour.api.create("players/", name="Anna")
    busy = parlour.api.start_match(("Bob", "Busy 2", "Busy 3", "Busy 4"))["table"]["name"]
    tablet = pair_tablet(parlour, parlour.api.create("tables/", name="List")["id"])
    page, search = tablet.page, tablet.page.get_by_role("searchbox")
    tablet.expect_text("Anna")

    search.fill("Ann, Bob, Cy")
    search.press("Enter")
    tablet.expect_text("Tap a name below, or add “Ann” as a guest.")
    tablet.tap("Add as a guest")
    for left in ("Bob, Cy", "Cy"):
        expect(search).to_have_value(left)
        search.press("Enter")
    expect(page.locator(".chair b")).to_have_text(["Ann", "Bob", "Cy"])
    tablet.tap("East only")
    page.reload()

    expect(page.locator(".chair b")).to_have_text(["Ann", "Bob", "Cy"])
    expect(tablet.button("East only")).to_have_attribute("aria-pressed", "true")
    tablet.expect_text(f"Bob is still playing at {busy}.")
    assert_sound(page)


def test_a_redraw_leaves_half_composed_hangul_alone(parlour, pair_tablet):
    page = pair_tablet(parlour, parlour.api.create("tables/", name="Hangul")["id"]).page
    keyboard = page.context.new_cdp_session(page)
    page.get_by_role("searchbox").click()

    for stage in "ㄱ기김":
        keyboard.send("Input.imeSetComposition", {"text": stage, "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "김"})

    expect(page.get_by_role("searchbox")).to_have_value("김")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_start_names_the_season_and_one_tap_makes_a_friendly(parlour, pair_tablet):
    league = parlour.api.create("leagues/", name="Fridays")
    parlour.api.create("seasons/", league=league["id"], name="Winter")
    table = parlour.api.create("tables/", name="Friendly")
    names = ["Sora", "Tae", "Uri", "Yul"]  # Other tests on this server seat NAMES.
    for name in names:
        parlour.api.create("players/", name=name)
    tablet = pair_tablet(parlour, table["id"])

    tablet.tap(*names, "Draw seats")
    expect(tablet.button("Fridays · Winter")).to_have_attribute("aria-pressed", "true")
    drawn = tablet.page.locator(".chair b").all_inner_texts()
    tablet.tap("A friendly", "Start the match")

    expect(tablet.page.locator(".seat-name")).to_have_text(drawn)
    match = stored(parlour, {"id": parlour.api.read(f"tables/{table['id']}/")["current_match"]})
    assert (match["season"], sorted(drawn)) == (None, names)


def test_the_first_page_is_sound_for_members_and_strangers(parlour, open_page):
    parlour.api.write(parlour.api.start_match(), "finish")
    page = open_page(parlour)
    assert_sound(page)

    page.get_by_text("Account").click()
    page.get_by_role("button", name="Sign out").click()
    page.goto("/")

    expect(page.get_by_role("link", name="Score a hand")).to_be_visible()
    assert_sound(page)
