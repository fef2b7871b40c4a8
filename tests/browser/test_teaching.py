"""Staff teach Parlour their own hands in a real browser, and the hands then score."""

from playwright.sync_api import expect

from scoring.engine.tiles.notation import NAMES, parse
from tests.browser.test_staff import follow, press
from tests.support.browsers import PHONE, VIEWPORTS, assert_no_sideways_scroll, assert_sound


def tap(page, what, tiles, pad="example"):
    """Does not wait for an answer between taps, as nobody would."""
    keypad = page.locator(f"#{pad}")
    keypad.get_by_role("button", name=what, exact=True).click()
    for tile in parse(tiles):
        keypad.locator(f"[data-do='tap:{pad}:{NAMES[tile]}']").dispatch_event("click")


def choose(page, name):
    page.locator("#loosen").get_by_role("button", name=name, exact=True).click()


def loosen(page, group, option):
    page.locator(".loosened").nth(group).get_by_label("Which tiles").select_option(label=option)


def finish(page, words, name, then="Keep it, and teach another", **worth):
    expect(page.locator("#words")).to_have_text(words)
    expect(page.locator(".counting .drawn-hand")).to_have_count(3)
    expect(page.locator(".missing .drawn-hand")).to_have_count(4)
    page.get_by_label("Name in English").fill(name)
    for field, value in worth.items():
        page.locator(f"[name={field}]").fill(str(value))
    press(page, then)


def test_four_hands_are_taught_in_one_edit_and_then_score(parlour, open_page):
    key = parlour.api.create("rulesets/", name={"en": "Ours"})["key"]
    page = open_page(parlour, f"/admin/rules/{key}/edit/")
    page.get_by_label("Limit", exact=True).fill("900")
    press(page, "Teach Parlour a hand")

    tap(page, "Pung", "258p")
    expect(page.locator("#words")).to_contain_text("2, 5 and 8 in dots")
    choose(page, "Any suit")
    page.get_by_text("Try a hand of your own").click()
    tap(page, "One tile", "123m222555888s11z", "trial")
    expect(page.locator("#verdict")).to_have_text("This hand counts.")
    page.locator("#trial").get_by_role("radio", name="2-bamboos").check()
    page.get_by_label("Must be concealed").check()
    expect(page.locator("#words")).to_contain_text("Must be concealed.")
    assert_sound(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Must be concealed")).not_to_be_checked()
    finish(page, "Has three pungs or kongs of 2, 5 and 8 in one suit.", "Two five eight", fan=2)

    tap(page, "One tile", "678m789p66677999s")
    choose(page, "Any groups, as long as they use these tiles")
    finish(page, "Uses only 6 to 9 in any suit.", "High", fan=1)

    tap(page, "Chow", "147s")
    tap(page, "Pung", "2m")
    tap(page, "Pair", "1z")
    choose(page, "Any suit")
    loosen(page, 3, "Any tile")
    loosen(page, 4, "Any honour")
    words = "Has three chows of 123, 456 and 789 in one suit, one pung or kong, and one pair of honours."
    finish(page, words, "Long run", fan=1)

    page.set_viewport_size(PHONE)
    expect(page.locator("#example .tile-keys button")).to_have_count(34)
    sizes = page.locator("#example .tile-keys button").evaluate_all(
        "keys => keys.flatMap(key => [key.offsetWidth, key.offsetHeight])"
    )
    assert min(sizes) >= 44
    tap(page, "One tile", "1112345678999p1z")
    choose(page, "Any suit")
    loosen(page, 1, "Any wind")
    expect(page.locator("#words")).to_contain_text("any wind")
    page.reload()
    finish(page, "The whole hand is 1112345678999 in one suit and any wind.", "Gates", score=500)

    follow(page, "Back to the rules")
    with page.expect_navigation():
        page.get_by_role("group", name="Gates").get_by_role("button", name="Change what earns it").click()
    loosen(page, 1, "Any honour")
    finish(page, "The whole hand is 1112345678999 in one suit and any honour.", "Gates", "Review the changes")
    press(page, "Save as a new version")
    expect(page.get_by_role("main")).to_contain_text("limit 900")
    follow(page, "Rule card")
    for viewport in VIEWPORTS:
        page.set_viewport_size(viewport)
        assert_no_sideways_scroll(page)

    def won_with(concealed, winning):
        hands = {"S": {"tiles": {"concealed": concealed, "winning": winning}}}
        scored = parlour.api.post(
            "score/", json={"preset": key, "outcome": "ron", "winner": "S", "discarder": "N", "hands": hands}
        )
        hand = scored.json()["hands"]["S"]
        return [line["key"] for line in hand["items"] if line["key"].startswith("house_")], hand["score"]

    assert won_with("222555888m123p1z", "1z")[0] == ["house_two_five_eight"]
    assert won_with("222555m888s123p1z", "1z")[0] == []
    assert won_with("667788m999p789s6s", "6s")[0] == ["house_high"]
    assert won_with("567678m999p789s6s", "6s")[0] == []
    assert won_with("123456789m444z7z", "7z")[0] == ["house_long_run"]
    assert won_with("123456789m444z7p", "7p")[0] == []
    assert won_with("1112345678999s", "6z") == (["house_gates"], 500)
