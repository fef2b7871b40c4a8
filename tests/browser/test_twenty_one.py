import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from games.shuffle import Generator
from games.twentyone.engine.cards import CARDS
from games.twentyone.engine.game import Action, Game
from tests.games.pages import choose, finish_twenty_one, hand_of, new_member
from tests.games.play import stand_on
from tests.support.browsers import PHONE, assert_sound

OPEN_DECK = "/games/twenty-one/open/"
OPENED_ON_AN_EARLIER_DAY = """document.addEventListener("readystatechange", () => {
  const data = document.getElementById("page-data");
  data.textContent = JSON.stringify({...JSON.parse(data.textContent), date: "2020-01-01"});
})"""


@pytest.fixture(scope="module")
def server(start_module_server):
    return start_module_server()


def open_deck_of(page):
    day = json.loads(page.locator("#page-data").text_content())["date"]
    return day, Generator.from_text(f"twenty-one:{day}").shuffled(CARDS)


def test_friends_finish_the_open_deck_with_no_request_and_compare_results(server, open_page):
    page = open_page(server, OPEN_DECK, account=None, viewport=PHONE, reduced_motion="reduce")
    page.clock.set_fixed_time(datetime.fromisoformat("2001-01-01T00:00Z"))
    day, deck = open_deck_of(page)
    page.get_by_role("button", name="Draw a card").click()
    page.reload()
    assert hand_of(page) == deck[:1]
    expect(page.get_by_role("table", name="51 cards left")).to_be_in_viewport(ratio=1)
    assert_sound(page)

    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    mine = finish_twenty_one(page, standing_on=14)
    game = Game(tuple(deck))
    while not game.ending:
        game = game.after(Action(stand_on(14, game.hand)))
    assert mine.startswith(f"Twenty-one {day} open deck\nStage {game.ladder.stage} · {game.total} points")

    expect(page.locator(".summary")).to_contain_text("a new deck every day")

    friend = open_page(server, OPEN_DECK, account=None, language="ko")
    theirs = finish_twenty_one(friend, standing_on=1)
    page.get_by_role("button", name="Copy the result").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    verdict = page.locator(".comparison [role=status]")
    page.fill("#pasted", f"[민수] ㅋㅋ {theirs}!!")
    expect(verdict).to_contain_text(f"You win, {game.total} to")
    friend.fill("#pasted", mine)
    expect(friend.locator(".comparison")).to_contain_text("친구가 이겼습니다")
    page.fill("#pasted", theirs.replace(day, "2020-01-01"))
    expect(verdict).to_contain_text("another day's deck (2020-01-01)")
    assert requests == []
    page.fill("#pasted", f"{theirs} and {mine}")
    page.reload()
    expect(verdict.locator("b")).to_have_text(["Friend 1", "Friend 2"])
    page.fill("#pasted", "hello")
    expect(verdict).to_contain_text("No result was found")
    assert_sound(page)


def test_a_damaged_or_old_save_starts_a_fresh_game(server, open_page):
    page = open_page(server, OPEN_DECK, account=None)
    day, deck = open_deck_of(page)
    saves = [{"date": "2020-01-01", "actions": ["draw"]}, [], 7]
    saves += [
        {"date": day, "actions": actions} for actions in (["stand"], ["draw", 1], ["draw"] * 99, "draw")
    ]
    for damaged in ["{", *map(json.dumps, saves)]:
        page.evaluate("text => localStorage['parlour:twenty-one.open'] = text", damaged)
        page.reload()
        expect(page.get_by_role("table", name="52 cards left")).to_be_visible()
    choose(page, "draw")
    assert hand_of(page) == deck[:1]


def test_a_double_tap_draws_once_and_yesterdays_tab_keeps_to_its_own_game(server, open_page):
    page = open_page(server, OPEN_DECK, account=None, viewport=PHONE, has_touch=True)
    day, deck = open_deck_of(page)
    page.evaluate(
        "text => localStorage['parlour:twenty-one.open'] = text",
        json.dumps({"date": day, "actions": ["draw", "stand"]}),
    )
    page.reload()
    page.get_by_role("button", name="Draw a card").dblclick()
    assert hand_of(page) == deck[1:2]

    old_tab = page.context.new_page()
    old_tab.clock.install()
    old_tab.add_init_script(OPENED_ON_AN_EARLIER_DAY)
    old_tab.goto(OPEN_DECK)
    old_tab.clock.fast_forward("24:00:00")
    expect(old_tab.get_by_text("The day has changed.")).to_be_visible()
    choose(old_tab, "draw")
    expect(old_tab.get_by_role("table", name="51 cards left")).to_be_visible()

    page.reload()
    assert hand_of(page) == deck[1:2]


def test_a_member_finishes_the_ranked_deck_on_two_devices_and_looks_back(server, open_page):
    account = new_member(server, "Jun")
    page = open_page(
        server, "/games/twenty-one/", account=account, allow=["ERR_FAILED"], reduced_motion="reduce"
    )
    other = open_page(server, "/games/twenty-one/", account=account, allow=["status of 409"])

    old_tab = page.context.new_page()
    old_tab.add_init_script(OPENED_ON_AN_EARLIER_DAY)
    old_tab.goto("/games/twenty-one/")
    choose(old_tab, "draw")
    expect(old_tab.get_by_role("alert")).to_contain_text("The day has changed, so no card was drawn.")
    expect(old_tab.get_by_role("link", name="Go to today")).to_be_visible()
    old_tab.close()

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace(server.browser_url, server.url), headers=route.request.all_headers()
        )
        route.abort()

    page.route("**/draw/", lose_the_answer, times=1)
    choose(page, "draw")
    expect(page.get_by_role("table", name="51 cards left")).to_be_visible()
    choose(other, "draw")
    expect(other.get_by_role("alert")).to_contain_text("another device")
    assert hand_of(other) == hand_of(page)

    text = finish_twenty_one(page, standing_on=10)
    [row] = server.api.read("games/twenty-one/ranking/")["results"]
    assert f"ranked deck\nStage {row['stage']} · {row['total']} points" in text
    expect(page.get_by_text("Your best ranks 1 of 1.")).to_be_visible()
    page.fill("#pasted", text.replace("ranked", "open"))
    expect(page.locator(".comparison")).to_contain_text("so they are not compared")

    server.shell("from games.daily.models import Day; Day.objects.update(is_frozen=True)")
    page.reload()
    page.locator("section", has_text="Look back").get_by_role("link").click()
    expect(page.get_by_role("table", name="Stage 1")).to_contain_text("0/51")
    assert_sound(page)
