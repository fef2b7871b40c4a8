"""What the embedded server with the demo club asks of its computer, and the table page of the Wi-Fi."""

import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import DEAL, pair_tablet, resident_kb, serving
from tests.support.browsers import FLAGS, LANDSCAPE
from tests.support.servers import create_owner
from tools.programs import find_program

STARTS = 5
SETTLE_S = 5


def measure():
    with serving(None, "--demo", owner=False) as server:
        create_owner(server.env)
        start_s = median(restart(server) for _ in range(STARTS))
        yield Ratio(
            name="start until /healthz answers / budget", measured=start_s, baseline=3, unit="s", at_most=1
        )

        match = server.api.start_match()
        for _ in range(8):
            match = server.api.write(match, "deals", **DEAL)
        for language in ("en", "ko"):
            first, later = table_page_bytes(server, match["table"]["id"], language)
            name = f"the table page's first load ({language}) / budget"
            yield Ratio(name=name, measured=first / 1000, baseline=150, unit="KB", at_most=1)
            name = "the same with the code that follows it / budget"
            yield Ratio(name=name, measured=(first + later) / 1000, baseline=150, unit="KB")

        time.sleep(SETTLE_S)  # The worker loads in the background, and has its first jobs to do.
        yield Ratio(
            name="resident memory / budget",
            measured=resident_kb(server) / 1000,
            baseline=200,
            unit="MB",
            at_most=1,
        )


def restart(server):
    server.stop()
    start = time.perf_counter()
    server.start()
    return time.perf_counter() - start


def table_page_bytes(server, table_id, language):
    """Heads and bodies of every answer that a paired tablet with an empty cache needs to show its match.

    Then those of the code that is asked for only once the page has loaded.
    """
    program, sizes, later = find_program("chromium"), {}, set()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        page = browser.new_context(
            base_url=server.browser_url, viewport=LANDSCAPE, locale=language
        ).new_page()
        cookie = {"name": "parlour_device", "value": pair_tablet(server, table_id), "url": server.browser_url}
        page.context.add_cookies([cookie])
        network = page.context.new_cdp_session(page)
        loaded = []

        def note(sent):
            if loaded and sent["request"]["url"].endswith((".js", ".css")):
                later.add(sent["requestId"])

        # The page asks for the rest during its load event, which Chromium reports only when it is over.
        network.on("Page.domContentEventFired", loaded.append)
        network.on("Network.requestWillBeSent", note)
        network.on(
            "Network.loadingFinished", lambda got: sizes.update({got["requestId"]: got["encodedDataLength"]})
        )
        network.send("Page.enable")
        network.send("Network.enable")
        page.goto(f"/tables/{table_id}/")
        page.get_by_text("Ara").first.wait_for()
        page.wait_for_timeout(1000)
    later_bytes = sum(sizes[request] for request in later)
    return sum(sizes.values()) - later_bytes, later_bytes
