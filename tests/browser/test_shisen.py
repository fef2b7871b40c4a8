import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.games.pages import ShisenPage, new_member
from tests.games.play import blocked_pair
from tests.support.browsers import PHONE, assert_accessible, assert_sound

HIDE = """Object.defineProperty(document, "hidden", {value: true});
document.dispatchEvent(new Event("visibilitychange"))"""


@pytest.fixture(scope="module")
def server(start_module_server):
    return start_module_server()


@pytest.fixture
def phone(server, open_page):
    def open_(path="/games/shisen/", account=None, **options):
        options = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"} | options
        return ShisenPage(open_page(server, path, account=account, **options))

    return open_


def test_a_member_clears_the_daily_board_and_the_ranking_shows_it_live(server, phone, open_page):
    ranking = open_page(server, "/games/shisen/ranking/")
    game = phone(account=new_member(server, "Hana <b>"), reduced_motion="no-preference")
    assert_sound(game.page)
    game.start("daily")
    board = game.page.locator(".board").bounding_box()
    assert 0 < board["x"] < board["x"] + board["width"] < 360
    assert 0 < board["y"] < board["y"] + board["height"] < 740

    game.take_pairs(20)
    half = game.look()
    game.page.reload()
    assert game.wait_for_board().look() == half
    game.take_pairs(20)

    expect(game.page.get_by_role("dialog", name="Board cleared!")).to_contain_text("Your best ranks 1 of")
    assert_accessible(game.page)
    expect(ranking.get_by_role("row", name="Hana <b>")).to_contain_text("Cleared")
    assert_sound(ranking)
    game.page.goto("/games/")
    expect(game.page.get_by_role("link", name="Play Shisen-Sho")).to_be_in_viewport(ratio=1)
    for path in ("/games/", "/admin/puzzles/"):
        ranking.goto(path)
        expect(ranking.get_by_role("row", name="Hana <b>")).to_be_visible()
        assert_sound(ranking)


def test_two_browsers_play_to_21_pairs_with_a_reload_in_the_middle(phone):
    host = phone()
    host.page.get_by_role("button", name="Invite a friend").tap()
    link = host.page.get_by_role("button", name="Copy the link").get_attribute("data-copy")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    friend = phone(link, language="ko")
    friend.page.fill("[name=name]", "민수")
    friend.page.get_by_role("button", name="참가하기").tap()
    first, second = next(host.wait_for_board().look().open_pairs())
    assert friend.wait_for_board().look() == host.look()

    friend.tap(first)
    expect(host.cell(first)).to_have_class("cell theirs")
    friend.tap(second)
    for taken in range(1, 22):
        expect(host.page.locator(".meter .pairs")).to_have_text([str(taken - 1), "1"])
        if taken == 10:
            host.page.reload()
            expect(friend.tiles).to_have_count(60)
            assert host.wait_for_board().look() == friend.look()
        host.take_pairs(1)

    expect(host.page.get_by_role("dialog", name="You win!")).to_contain_text("21 : 1")
    expect(friend.page.get_by_role("dialog", name="친구 승리")).to_contain_text("1 : 21")
    friend.page.get_by_role("button", name="한 판 더").tap()
    expect(host.page.get_by_role("dialog")).to_contain_text("민수 wants a rematch.")
    host.page.get_by_role("button", name="Rematch").tap()
    expect(friend.tiles).to_have_count(80)

    held = []
    host.page.route("**/moves/", lambda route: held.append(route))
    pair = next(host.wait_for_board().look().open_pairs())
    friend.wait_for_board().look()
    host.tap(*pair)
    expect(host.tiles).to_have_count(78)
    friend.tap(*pair)
    expect(host.page.locator(".meter .pairs")).to_have_text(["0", "1"])
    held[0].continue_()
    expect(host.page.locator(".news")).to_contain_text("Just too late. That costs nothing.")


def pairs_ranked(server, name):
    rows = server.api.read("games/shisen/ranking/")["results"]
    return [row["pairs"] for row in rows if row["player"]["name"] == name]


def test_any_page_sends_a_result_that_was_kept_or_a_try_that_was_left(server, phone):
    game = phone(account=new_member(server, "Leo"), allow=["ERR_FAILED"]).start("daily")
    page = game.page
    game.take_pairs(1)
    page.route("**/result/", lambda route: route.abort())
    page.keyboard.press("p")
    page.get_by_role("button", name="End the game").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Your result is kept")
    page.get_by_role("link", name="Ranking").tap()
    expect(page.get_by_role("main")).to_contain_text("A result is kept")
    page.unroute("**/result/")
    expect(page.get_by_role("main")).to_contain_text("has now been sent")
    assert pairs_ranked(server, "Leo") == [1]

    page.goto("/games/shisen/")
    game.start("daily").take_pairs(2)
    page.clock.install()
    page.goto("/")
    expect(page.get_by_role("main")).to_contain_text("Your Shisen-Sho try is still running.")
    page.clock.fast_forward(200_000)
    expect(page.get_by_role("main")).to_contain_text("has now been sent")
    assert pairs_ranked(server, "Leo") == [2]


def test_back_leads_to_the_menu_and_only_one_tab_plays_a_try(server, phone):
    game = phone(account=new_member(server, "Sora")).start("daily")
    game.take_pairs(1)
    game.tap(*blocked_pair(game.look()))
    game.page.keyboard.press("v")
    game.page.go_back()
    expect(game.page.get_by_role("button", name="Show paths")).to_be_visible()
    game.page.go_back()
    game.page.reload()
    game.page.get_by_role("button", name="Back to the game").tap()
    expect(game.tiles).to_have_count(78)

    second = ShisenPage(game.page.context.new_page())
    second.page.goto("/games/shisen/")
    second.wait_for_board().take_pairs(2)
    expect(game.page.locator("#menu")).to_contain_text("taken over by another tab")
    expect(game.tiles).to_have_count(0)

    game.page.once("dialog", lambda question: question.accept())
    game.start("solo")
    expect(second.page.locator("#menu")).to_contain_text("taken over by another tab")
    expect(game.page.locator("main")).to_contain_text("has now been sent")
    assert pairs_ranked(server, "Sora") == [3]


def test_a_friend_is_told_of_a_withdrawn_invitation_an_absent_host_and_one_who_leaves(phone):
    host, links = phone(allow=["status of 404"]), []
    for _ in range(2):
        host.page.get_by_role("button", name="Invite a friend").dblclick(delay=40)
        links.append(host.page.get_by_role("button", name="Copy the link").get_attribute("data-copy"))
        host.page.go_back()
    friend = phone(links[0], allow=["status of 404"])
    expect(friend.page.get_by_role("main")).to_contain_text("The invitation was withdrawn")

    friend.page.goto(urlsplit(links[1]).path)
    friend.page.get_by_role("button", name="Join the game").tap()
    expect(friend.page.get_by_role("heading", name="Your friend is away")).to_be_visible()
    host.page.get_by_role("button", name="Back to the game").tap()
    expect(friend.tiles).to_have_count(80)

    host.page.get_by_role("button", name="End", exact=True).press("Enter")
    host.page.get_by_role("button", name="End the game").tap()
    expect(friend.page.get_by_role("dialog", name="Your friend has left the game.")).to_be_visible()


def stop_time(game):
    game.page.clock.install(time=0)
    game.page.reload()
    game.page.clock.pause_at(60)
    return game


def test_cells_keep_their_places_while_a_reshuffle_shows(phone):
    game = phone(reduced_motion="no-preference").start("solo")
    before = game.cell((0, 0)).bounding_box()

    stopped_at_its_start = """board => {
      board.classList.add("reshuffled");
      return board.querySelector(".cells").getAnimations().map(animation => animation.pause()).length;
    }"""
    assert game.page.eval_on_selector(".board", stopped_at_its_start) == 1

    assert game.cell((0, 0)).bounding_box() == before


def test_solo_by_keyboard_with_a_miss_its_paths_a_hint_and_pauses(phone):
    game = stop_time(phone()).start("solo")
    page = game.page
    game.tap(*blocked_pair(game.look()))
    for viewport in ({"width": 740, "height": 360}, {"width": 320, "height": 568}, PHONE):
        page.set_viewport_size(viewport)
        before = page.locator(".board").bounding_box()
        page.keyboard.press("v")
        expect(page.locator(".overlay .blocker")).to_have_count(1)
        assert page.locator(".board").bounding_box() == before
        page.get_by_role("button", name="Back to the game").press("Enter")
    page.keyboard.press("v")
    page.get_by_role("button", name="Outer border").tap()
    expect(page.locator(".overlay .blocker")).to_have_count(1)
    page.clock.fast_forward(60_000)
    page.get_by_role("button", name="Back to the game").tap()
    assert game.energy() == 960

    page.keyboard.press("h")
    expect(page.locator(".hinted")).to_have_count(2)
    game.cell((0, 0)).focus()
    here = (0, 0)
    for cell in next(game.look().open_pairs()):
        for axis, keys in enumerate([("ArrowUp", "ArrowDown"), ("ArrowLeft", "ArrowRight")]):
            for _ in range(abs(cell[axis] - here[axis])):
                page.keyboard.press(keys[cell[axis] > here[axis]])
        page.keyboard.press("Enter")
        here = cell
    expect(page.locator(".joining.own")).to_have_count(1)
    game.take_pairs(1)
    page.clock.run_for(20)  # The pop-up follows a frame later.
    expect(page.locator(".pop-up.combo")).to_have_text("Combo ×1 +12")
    assert game.energy() == 880

    page.evaluate(HIDE)
    page.clock.fast_forward(600_000)
    page.get_by_role("button", name="Play on").tap()
    assert game.energy() == 880
    page.clock.resume()
    assert_sound(page)
    page.clock.fast_forward(142_000)
    page.keyboard.press("h")
    expect(page.locator(".news")).to_contain_text("Too little energy for a hint")
    page.clock.fast_forward(18_000)
    expect(page.get_by_role("dialog", name="Out of energy")).to_contain_text("2 / 40")


def test_a_double_tap_on_play_selects_no_tile(phone):
    game = stop_time(phone())
    page, selected = game.page, game.page.locator(".cell[aria-pressed=true]")
    play = page.locator("[data-mode=solo]")
    play.scroll_into_view_if_needed()
    box = play.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + 5)

    page.touchscreen.tap(*spot)
    game.wait_for_board()
    page.clock.run_for(120)
    page.touchscreen.tap(*spot)
    expect(selected).to_have_count(0)

    page.clock.run_for(400)
    page.touchscreen.tap(*spot)
    expect(selected).to_have_count(1)


def test_the_focus_ring_waits_for_a_key_on_a_touch_screen(phone):
    game = phone().start("daily")
    game.page.reload()
    expect(game.wait_for_board().cell((0, 0))).to_be_focused()
    expect(game.cell((0, 0))).to_have_css("outline-style", "none")

    game.page.keyboard.press("ArrowRight")

    expect(game.cell((0, 1))).to_have_css("outline-style", "solid")


def test_a_guests_daily_board_is_unranked_and_does_not_pause(phone):
    game = stop_time(phone()).start("daily")
    game.page.evaluate(HIDE)
    game.page.clock.fast_forward(182_000)
    game.page.clock.resume()
    expect(game.page.get_by_role("dialog", name="Out of energy")).to_contain_text("unranked")


def test_the_computer_selects_and_takes_pairs_until_it_wins(phone):
    page = stop_time(phone()).page
    page.tap("[data-mode=hard]")
    was_outlined = False
    while not page.get_by_role("dialog").count():
        page.clock.fast_forward(3000)
        was_outlined |= page.locator(".cell.theirs").count() == 1
    assert was_outlined
    expect(page.get_by_role("dialog", name="Computer wins")).to_contain_text("0 : 21")


def test_a_damaged_save_starts_afresh(phone):
    game = phone().start("solo")
    game.take_pairs(1)
    sound = json.loads(game.page.evaluate("localStorage['parlour:shisen.game']"))
    changes = [{"moves": sound["moves"] * 2}, {"moves": 7}, {"mode": "daily"}, {"elapsedMs": "soon"}]
    for damaged in ["{", "7", *(json.dumps(sound | change) for change in changes)]:
        game.page.goto("/games/")
        game.page.evaluate(
            "text => ['game', 'outbox', 'seat'].forEach(key => localStorage['parlour:shisen.' + key] = text)",
            damaged,
        )
        game.page.goto("/games/shisen/")
        expect(game.page.get_by_role("button", name="Play solo")).to_be_enabled()
    expect(game.start("solo").tiles).to_have_count(80)
