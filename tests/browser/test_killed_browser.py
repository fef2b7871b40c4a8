import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from parlour.members.devices import COOKIE
from tests.browser.tablet import AFTER_WORKED_DEAL, NAMES, Tablet, stored
from tests.support.browsers import FLAGS, LANDSCAPE
from tests.support.programs import installed
from tools.programs import find_program
from tools.services import wait_until

# What has been committed to IndexedDB. A fixed pause would give localStorage time to be written too.
COPY = """async () => {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open("parlour"));
  return JSON.stringify(await answer(database.transaction("copy").objectStore("copy").getAll()));
}"""


@pytest.fixture
def start_browser(parlour, tmp_path):
    """Each call starts Chromium on the same profile, as a table's tablet."""
    with installed():
        program = find_program("chromium")

    def start(token):
        browser = playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=program, args=FLAGS, viewport=LANDSCAPE
        )
        browser.add_cookies([{"name": COOKIE, "value": token, "url": parlour.browser_url}])
        browser.pages[0].goto(parlour.browser_url)
        return Tablet(browser.pages[0])

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield start


def kill(tablet, profile):
    process_id = int((profile / "SingletonLock").readlink().name.rpartition("-")[2])
    assert os.getpgid(process_id) == process_id
    with suppress(Error), tablet.page.context.expect_event("close"):
        os.killpg(process_id, signal.SIGKILL)


def test_a_waiting_deal_and_a_half_entered_one_outlive_a_killed_browser(parlour, start_browser, tmp_path):
    match = parlour.api.start_match(NAMES)
    code = parlour.api.create(f"tables/{match['table']['id']}/pairing/")["code"]
    token = parlour.client().create("auth/pair/", code=code)["token"]
    tablet = start_browser(token)
    tablet.page.route("**/deals/*", lambda route: route.abort())
    tablet.worked_deal()
    tablet.tap("Save")
    tablet.win("Leo", "Self-draw")
    tablet.type(96)
    tablet.expect_text("96 → 100")
    saves = tablet.page.evaluate("localStorage['parlour:saves']")
    wait_until(lambda: f'"parlour:saves":"{saves}"' in tablet.page.evaluate(COPY), what="the copy")

    kill(tablet, tmp_path)
    tablet = start_browser(token)

    tablet.expect_text("96 → 100")
    tablet.tap("Cancel")
    tablet.expect_totals(AFTER_WORKED_DEAL)
    tablet.expect_saved()
    assert stored(parlour, match)["version"] == 1
    tablet.page.context.close()
