"""Staff set local rules in a real browser, and the tables follow."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tablet import stored
from tests.conftest import WORKED_DEAL, totals
from tests.support.browsers import PHONE, assert_sound


def press(page, name):
    with page.expect_navigation():
        page.locator("main").get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).first.click()


def tap_in_a_dragon_hand(tablet):
    """Jun, as South, off Leo: 20 points and 2 fan, which is 80."""
    tablet.win("Jun", "Off Leo")
    tablet.tap("Tiles", "Chow", "1 of characters", "4 of dots", "7 of bamboo", "Open pung", "red dragon")
    tablet.tap("5 of bamboo", "5 of bamboo", "flower 2")


def test_a_house_yaku_and_a_lower_cap_reach_the_next_match_but_not_a_running_one(
    parlour, open_page, pair_tablet
):
    table = parlour.api.create("tables/", name="Window")["id"]
    running = parlour.api.start_match(("Mina", "Jun", "Hana", "Leo"), table=table)
    tablet = pair_tablet(parlour, table)

    staff = open_page(parlour, "/admin/")
    follow(staff, "Rules")
    follow(staff, "Copy and change Shanghai")
    press(staff, "Make the copy")
    new_item = staff.get_by_role("group", name="A new item")
    expect(new_item).to_have_count(1)
    new_item.get_by_label("Fan", exact=True).fill("2")
    new_item.get_by_label("Name in English").fill("Lucky tea")
    expect(new_item).to_have_count(2)
    press(staff, "Review the changes")
    expect(staff.locator("#before .score td")).to_have_text("10")
    expect(staff.locator("#after .score td")).to_have_text("40")
    press(staff, "Save as a new version")

    staff.get_by_role("navigation", name="Staff menu").get_by_role("link", name="Tables").click()
    follow(staff, "Edit Window")
    staff.get_by_label("This table has its own stack and limit").check()
    staff.get_by_label("Limit", exact=True).fill("300")
    press(staff, "Save")
    expect(staff.get_by_text("House rules · Stack 2,000, limit 300, paid from 5 fan")).to_be_visible()

    score = tablet.page.locator(".winner .hand-score b")
    tablet.page.reload()
    tap_in_a_dragon_hand(tablet)
    expect(score).to_have_text("80")
    expect(tablet.button("Lucky tea")).to_have_count(0)
    tablet.tap("Save")
    tablet.expect_totals(["2,000", "2,320", "2,000", "1,680"])
    tablet.expect_saved()
    unchanged = stored(parlour, running)
    assert unchanged["rules"] == running["rules"]

    parlour.api.write(unchanged, "finish")
    players = [player["id"] for player in running["players"]]
    following = parlour.api.create("matches/", table=table, players=players)
    tablet.page.reload()
    tap_in_a_dragon_hand(tablet)
    tablet.tap("Lucky tea")
    expect(tablet.page.locator(".line", has_text="Lucky tea")).to_be_visible()
    expect(score).to_have_text("300")  # 20 × 16 is 320.
    tablet.tap("Save")
    tablet.expect_totals(["2,000", "3,200", "2,000", "800"])
    tablet.expect_saved()
    assert totals(stored(parlour, following)) == [2000, 3200, 2000, 800]


def test_a_stack_is_one_tap_and_proposes_half_as_the_limit(parlour, open_page):
    page = open_page(parlour, "/admin/tables/add/")
    page.get_by_label("This table has its own stack and limit").check()
    grand = page.get_by_role("button", name="Stack 4,000")
    grand.click()
    expect(grand).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Half the limit is paid from")).to_have_value("5")
    page.get_by_label("Starting stack").fill("3001")
    expect(grand).to_have_attribute("aria-pressed", "false")
    press(page, "Save")
    expect(page.get_by_text("Stack 3,001, limit 1,500, paid from 6 fan, half from 5 fan")).to_be_visible()


def test_a_refused_form_opens_at_its_first_fault(parlour, open_page):
    key = parlour.api.create("rulesets/", name={"en": "Faulty"})["key"]
    page = open_page(parlour, f"/admin/rules/{key}/edit/", viewport=PHONE)
    page.get_by_label("Penalty for a false win").fill("-5")
    press(page, "Review the changes")

    expect(page.get_by_label("Penalty for a false win")).to_be_focused()
    expect(page.locator(".errorlist")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_rule_card_prints_on_one_sheet(parlour, open_page, language):
    page = open_page(parlour, "/rules/shanghai/", account=None, language=language)
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "10mm")

    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1


def test_every_page_fits_every_screen_and_passes_axe(parlour, open_page):
    long_name = "Wolfeschlegelsteinhausenbergerdorff"
    own = {"own": {"name": {"en": long_name}, "fan": 1}}
    key = parlour.api.create("rulesets/", name={"en": long_name}, house_items=own)["key"]
    parlour.api.patch(f"rulesets/{key}/", json={"version": 1, "settings": {"limit": 100}})
    table = parlour.api.create("tables/", name=long_name, preset=key)["id"]
    match = parlour.api.start_match((long_name, "김민수", "Ara", "Bom"), table=table)
    parlour.api.write(match, "deals", **WORKED_DEAL)

    page = open_page(parlour, f"/tables/{table}/rules/", language="ko")
    assert_sound(page)
    rules = ("", "check/", "import/", f"{key}/", f"{key}/copy/", f"{key}/restore/1/")
    others = (
        "",
        "tables/",
        f"tables/{table}/",
        "players/",
        f"matches/{match['id']}/",
        "matches/",
        "settings/",
    )
    for path in (*others, *(f"rules/{rest}" for rest in rules), "staff/"):
        page.goto(f"/admin/{path}")
        assert_sound(page)

    page.goto(f"/admin/rules/{key}/edit/")
    page.locator("main summary").first.click()
    assert_sound(page)

    def submit():
        with page.expect_navigation():
            page.locator("main form button").first.click()
        assert_sound(page)

    page.goto("/admin/players/invitations/")
    page.fill("textarea", f"{long_name}\n박서준")
    submit()
    page.check("[name=who_0][value=new]")
    submit()
    expect(page.locator(".invitations .qr")).to_have_count(2)

    page.goto(f"/admin/players/{match['players'][0]['id']}/")
    assert_sound(page)
    page.goto("/admin/devices/")
    assert_sound(page)
    submit()
