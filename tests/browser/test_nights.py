import re

from playwright.sync_api import expect

from scoring.seating.plans import MAX_PLAYERS
from tests.support.browsers import PHONE, assert_sound

# Puts the live part back in, which is how it stands when a double tap's second half arrives.
IGNORES_TAPS_AT_FIRST = """(button) => {
    const part = button.closest("[data-live]");
    part.parentNode.insertBefore(part, part.nextSibling);
    return getComputedStyle(button).pointerEvents === "none";
}"""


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


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).click()


def finish_round(api, night, number):
    """Ends each table's match. The eastmost seats of the last tables win most."""
    for sitting in api.read(f"nights/{night}/")["rounds"][number - 1]["sittings"]:
        won = 10 + sitting["number"]
        net = {"E": 10 * won, "S": won, "W": -won, "N": -10 * won}
        match = api.write(api.read(f"matches/{sitting['match']}/"), "deals", outcome="manual", net=net)
        api.write(match, "finish")


def test_a_director_runs_a_tournament_while_the_wall_and_a_phone_follow(server, open_page):
    api = server.api
    for number in (1, 2):
        api.create("tables/", name=f"Table {number}")
    desk = open_page(server, "/admin/nights/")
    press(desk, "Announce a night")
    for label, typed in {"Rounds": "1", "Then a final of": "4", "Minutes for a match": "50"}.items():
        desk.get_by_label(label, exact=True).fill(typed)
    desk.get_by_label("Prizes").fill("The cup")
    press(desk, "Open the sign-up")
    [night] = (each["id"] for each in api.read("nights/")["results"])

    mina = {"username": "mina", "password": "a long walk to the east"}
    invitation = api.create(f"players/{api.create('players/', name='Mina')['id']}/invite/")
    server.client().create("auth/join/", code=invitation["code"], **mina)
    phone = open_page(server, f"/nights/{night}/", account=mina, viewport=PHONE)
    press(phone, "Sign up")
    expect(phone.get_by_text("You have a place")).to_be_visible()
    assert phone.get_by_role("button", name="Withdraw").evaluate(IGNORES_TAPS_AT_FIRST)
    expect(desk.get_by_text("Mina", exact=True)).to_be_visible()
    for number in range(7):
        api.create(f"nights/{night}/sign-up/", player=api.create("players/", name=f"Guest {number}")["id"])
    press(desk, "Who is here?")
    expect(desk.locator("#attendance-count")).to_have_text("Here 8 · tables 2 · out 0")
    press(desk, "Draw the rounds")
    expect(phone.locator(".seat-card")).to_be_in_viewport(ratio=1)

    wall = open_page(server, "/wall/")
    press(desk, "Start round 1")
    press(desk, "Pause the clock")
    press(desk, "+5 min")
    for screen in (wall, phone, desk):
        expect(screen.get_by_role("timer")).to_contain_text(re.compile(r"5[45]:\d\d\s*Paused"))
    assert_sound(phone)
    press(desk, "Resume the clock")
    expect(wall.get_by_role("timer")).not_to_contain_text("Paused")

    finish_round(api, night, 1)
    press(desk, "Cut to the top 4")
    assert_sound(desk)
    press(desk, "Seat the final")
    press(desk, "Start the final")
    expect(desk.get_by_role("timer")).to_be_visible()
    finish_round(api, night, 2)
    expect(phone.locator(".podium .winner")).to_contain_text("The cup")
    assert_sound(phone)
