"""A house's own patterns at the table."""

from playwright.sync_api import expect

from tests.browser.tablet import AWAY, NAMES, stored
from tests.conftest import totals
from tests.support.browsers import assert_sound

GATES = {"shape": ["tiles 1112345678999A", "single honour"]}


def test_a_house_hand_and_a_fishing_loser_are_scored_and_saved_without_wifi(parlour, pair_tablet):
    parlour.api.create(
        "rulesets/",
        key="club",
        name={"en": "Club"},
        items={"knitting": {"score": 500, "fishing": 200}},
        house_items={"gates": {"name": {"en": "Gates and honour"}, "score": 600, "pattern": GATES}},
    )
    table = parlour.api.create("tables/", name="House", preset="club")["id"]
    match = parlour.api.start_match(NAMES, table=table)
    tablet = pair_tablet(parlour, table, allow=[AWAY])
    tablet.expect_saved()
    tablet.wait_for_all_code()
    scores = tablet.page.locator(".hand-score b")

    tablet.win("Jun", "Self-draw", "Tiles", "Closed pung", "1 of dots", "9 of dots")
    tablet.tap("Chow", "2 of dots", "5 of dots", "8 of dots", "red dragon")
    expect(scores.first).to_have_text("600")
    tablet.page.context.set_offline(True)
    tablet.tap("Points of Hana:", "Count", "Knitting:", "Points of Leo:", "Closed pung", "white dragon")
    expect(scores).to_have_text(["600", "200", "16", "–"])
    assert_sound(tablet.page)
    tablet.tap("Save")
    played = [368, 4400, 1984, 1248]
    tablet.expect_totals([f"{total:,}" for total in played])
    tablet.expect_text("not yet saved")

    tablet.page.context.set_offline(False)

    tablet.expect_saved()
    assert totals(stored(parlour, match)) == played
