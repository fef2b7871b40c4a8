"""What staff type survives a reload, Back and a language switch, and is stored once."""

import re

from playwright.sync_api import expect

from tests.browser.test_staff import follow, press
from tests.support.browsers import assert_sound

NOT_SAVED = "What you entered is back in the form."


def switch_to(page, language):
    with page.expect_navigation():
        page.get_by_role("button", name=language).click()


def test_typed_work_is_kept_until_it_is_saved_or_discarded(parlour, open_page):
    table = parlour.api.create("tables/", name="Alcove")["id"]
    page = open_page(parlour, f"/admin/tables/{table}/")
    name, limit = page.locator("[name=name]"), page.locator("[name=limit]")
    name.fill("Balcony")
    page.check("[name=has_own_caps]")
    page.get_by_role("button", name="Stack 1,000").click()

    page.reload()
    expect(page.get_by_text(NOT_SAVED)).to_be_visible()
    assert_sound(page)
    switch_to(page, "한국어")
    switch_to(page, "English")
    follow(page, "Players")
    page.go_back()
    expect(name).to_have_value("Balcony")
    expect(limit).to_have_value("500")

    parlour.api.patch(f"tables/{table}/", json={"name": "Cellar"})
    page.reload()
    expect(name).to_have_value("Balcony")
    press(page, "Save")
    expect(page.get_by_text("You both changed this.")).to_be_visible()

    switch_to(page, "한국어")
    expect(limit).to_have_value("500")
    with page.expect_navigation():
        page.get_by_role("button", name="버리기").click()
    expect(name).to_have_value("Cellar")


def test_a_form_sent_again_after_back_or_a_lost_answer_is_stored_once(parlour, open_page):
    page = open_page(parlour, "/admin/rules/classical/copy/", allow=["ERR_CONNECTION_RESET"])
    page.fill("[name=name_en]", "Mondays")

    def lose_the_answer(route):
        request = route.request
        url = request.url.replace(parlour.browser_url, parlour.url)
        headers = {name: value for name, value in request.all_headers().items() if name != "origin"}
        assert route.fetch(url=url, headers=headers, max_redirects=0).status == 302
        route.abort("connectionreset")

    page.route("**/copy/", lose_the_answer, times=1)
    with page.expect_event("framenavigated", lambda frame: frame.url.startswith("chrome-error:")):
        page.get_by_role("button", name="Make the copy").click(no_wait_after=True)
    page.goto("/admin/rules/classical/copy/")
    expect(page.get_by_text("No answer came when you sent this form.")).to_be_visible()
    press(page, "Make the copy")
    expect(page.get_by_text("That is done already")).to_be_visible()

    page.go_back()
    expect(page.locator("[name=name_en]")).to_have_value("Mondays")
    press(page, "Make the copy")
    expect(page.get_by_text("That is done already")).to_be_visible()

    page.goto("/admin/rules/classical/copy/")
    expect(page.locator("[name=visit]")).to_be_attached()
    expect(page.locator("[name=name_en]")).to_have_value(re.compile("House rules"))
    names = [ruleset["name"] for ruleset in parlour.api.read("rulesets/")["results"]]
    assert [name for name in names if name.startswith("Mondays")] == ["Mondays"]
