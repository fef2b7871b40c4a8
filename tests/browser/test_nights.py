from playwright.sync_api import expect

from scoring.seating.plans import MAX_PLAYERS
from tests.support.browsers import PHONE


def test_a_large_clubs_form_lists_only_who_is_ticked_or_searched_for(server, open_page):
    server.shell(
        "from parlour.members.models import Player;"
        "Player.objects.bulk_create(Player(name=f'Member {number:03}') for number in range(1000))"
    )
    page = open_page(server, "/admin/nights/new/", viewport=PHONE)
    search, listed = page.locator("#attendance-search"), page.locator("#attendance label:visible")
    draw = page.locator("button.primary")
    expect(listed).to_have_count(0)

    search.fill("Member")
    page.click("#attendance-all")
    draw.click()
    assert f"{MAX_PLAYERS} players at most" in search.evaluate("box => box.validationMessage")
    page.click("#attendance-none")

    search.fill("Member 12")
    page.click("#attendance-all")
    search.fill("")
    page.reload()
    expect(listed).to_have_count(10)
    draw.click()
    expect(page.get_by_text("10 players, 3 rounds")).to_be_visible()
