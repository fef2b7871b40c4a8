"""What a tablet kept under an earlier release opens, and goes out, under this one."""

import json

from tests.browser.tablet import AWAY, NAMES, stored
from tests.conftest import WORKED_DEAL, totals
from tools.snapshots import FOLDER

API = "**/api/v1/**"
SEED = """entries => {
  localStorage.clear();
  for (const [key, value] of Object.entries(entries)) localStorage[key] = JSON.stringify(value);
  localStorage["parlour:saves"] = 1000;
}"""


def kept_by_the_first_release(match):
    """Its localStorage, with three deals unsent and a fourth being counted, under this match's ids."""
    text = (FOLDER / "tablet-0.1.0.json").read_text(encoding="utf-8")
    then = next(value["saved"] for key, value in json.loads(text).items() if ":outbox:" in key)
    pairs = ([each, each["table"], *each["players"], *each["deals"]] for each in (then, match))
    for old, new in zip(*pairs, strict=True):
        text = text.replace(old["id"], new["id"])
    return json.loads(text)


def test_the_first_releases_unsent_deals_and_open_entry_are_saved(parlour, pair_tablet):
    match = parlour.api.write(parlour.api.start_match(NAMES), "deals", **WORKED_DEAL)
    tablet = pair_tablet(parlour, match["table"]["id"], allow=[AWAY])
    table_page = tablet.page.url
    tablet.page.goto("/healthz")
    tablet.page.evaluate(SEED, kept_by_the_first_release(match))

    tablet.page.route(API, lambda route: route.abort())
    tablet.page.goto(table_page)
    tablet.expect_totals(["1,960", "2,800", "2,176", "1,064"])
    tablet.expect_text("Leo wins")
    tablet.page.unroute(API)
    tablet.expect_saved()
    tablet.tap("Save")

    tablet.expect_totals(["1,920", "2,760", "2,096", "1,224"])
    tablet.expect_saved()
    assert totals(stored(parlour, match)) == [1920, 2760, 2096, 1224]
