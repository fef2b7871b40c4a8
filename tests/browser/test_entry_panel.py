"""What makes one panel quick for a whole table."""

from playwright.sync_api import expect

from tests.browser.tablet import NAMES, middle, stored

SMALL_TABLET = {"width": 1024, "height": 768}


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
