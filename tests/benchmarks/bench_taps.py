"""How long a phone takes to answer a tap in the puzzles, with Chromium's processor slowed four times."""

import json
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import serving
from tests.browser.tablet import DOUBLE_TAP_MS
from tests.games.pages import ShisenPage, hand_of
from tests.games.play import stand_on
from tests.support.browsers import FLAGS, PHONE
from tools.programs import find_program

FRAME_MS = 16
SLOWDOWN = 4
ROUNDS = 3
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
AFTER_PAINT = "new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))"


def measure():
    program = find_program("chromium")
    with (
        serving(None) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        pages = [
            ("A page of one button", bare_taps, "click", None),
            ("Shisen-Sho", shisen_taps, "pointerdown", 1),
            ("Twenty-one", twenty_one_taps, "click", 1),
        ]
        for name, taps_of, event, at_most in pages:
            rounds = [list(answers_ms(trace(browser, server, taps_of), event)) for _ in range(ROUNDS)]
            taps = [min(times) for times in zip(*rounds, strict=True)]
            yield Ratio(
                name=f"{name}, the slowest of {len(taps)} taps / one frame",
                measured=max(taps),
                baseline=FRAME_MS,
                unit="ms",
                at_most=at_most,
                note=f"median {median(taps):.1f} ms",
            )


def bare_taps(page):
    """The least that any page costs here. Other work on the machine inflates it, and the games with it."""
    page.set_content('<button onclick="this.textContent++">0</button>')
    return [(15, 15)] * 20


def shisen_taps(page):
    page.goto("/games/shisen/")
    game = ShisenPage(page).start("daily")
    for _ in range(40):
        for row, column in next(game.look().open_pairs()):
            yield game.cells[row * 8 + column][1:]


def twenty_one_taps(page):
    page.goto("/games/twenty-one/open/")
    while page.locator(".choices .primary[aria-disabled=false]").count():
        box = page.locator(".choices button").nth(int(stand_on(14, hand_of(page)) == "stand")).bounding_box()
        yield box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.wait_for_timeout(DOUBLE_TAP_MS)  # Or the page would drop the next tap.


def trace(browser, server, taps_of):
    with browser.new_context(base_url=server.browser_url, viewport=PHONE, has_touch=True) as phone:
        page = phone.new_page()
        processor = phone.new_cdp_session(page)
        for number, point in enumerate(taps_of(page)):
            if number == 0:
                browser.start_tracing(page=page, categories=TRACED)
            processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            page.touchscreen.tap(*point)
            page.evaluate(AFTER_PAINT)
            processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda entry: entry["ts"])


def answers_ms(entries, event):
    """For each tap, the page's thread time from its handler until the next frame is painted and handed on."""
    for place, tap in enumerate(entries):
        if tap["name"] == "EventDispatch" and tap["args"]["data"]["type"] == event:
            later = (
                each for each in entries[place:] if (each["pid"], each["tid"]) == (tap["pid"], tap["tid"])
            )
            commit = next(each for each in later if each["name"] == "Commit")
            yield (commit["tts"] + commit.get("tdur", 0) - tap["tts"]) / 1000
