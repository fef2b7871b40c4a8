"""How long a phone takes to answer a tap, with Chromium's processor slowed four times."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import serving
from tests.games.pages import ShisenPage, hand_of
from tests.games.play import stand_on
from tests.support.browsers import FLAGS, PHONE
from tools.services import find_program

FRAME_MS = 16
SLOWDOWN = 4
ROUNDS = 5

# The page's handlers, and then the style, layout and paint of the next frame. The idle wait for that frame
# is left out.
STOPWATCH = """type => {
  let start;
  window.taps = [];
  addEventListener(type, () => { start = performance.now() }, true);
  addEventListener(type, () => {
    const handled = performance.now() - start;
    window.answered = new Promise(done => requestAnimationFrame(() => {
      const frame = performance.now();
      const {port1, port2} = new MessageChannel();
      port1.onmessage = () => done(taps.push(handled + performance.now() - frame));
      port2.postMessage(0);
    }));
  });
}"""
SETTLE = "answered.then(() => new Promise(done => setTimeout(done, 100)))"


def measure():
    program = find_program("chromium", package="chromium")
    with (
        serving(None) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        for name, play in (("Shisen-Sho", play_shisen), ("Twenty-one", play_twenty_one)):
            rounds = []
            for _ in range(ROUNDS):
                with browser.new_context(
                    base_url=server.browser_url, viewport=PHONE, has_touch=True
                ) as phone:
                    page = phone.new_page()
                    play(page)
                    rounds.append(page.evaluate("taps"))
            taps = [min(times) for times in zip(*rounds, strict=True)]
            yield Ratio(
                name=f"{name}, the slowest of {len(taps)} taps / one frame",
                measured=max(taps),
                baseline=FRAME_MS,
                unit="ms",
                at_most=1,
                note=f"median {median(taps):.1f} ms",
            )


def start_timing(page, event):
    page.evaluate(STOPWATCH, event)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def play_shisen(page):
    page.goto("/games/shisen/")
    game = ShisenPage(page).start("daily")
    start_timing(page, "pointerdown")
    for _ in range(40):
        for cell in next(game.look().open_pairs()):
            game.tap(cell)
            page.evaluate(SETTLE)


def play_twenty_one(page):
    page.goto("/games/twenty-one/open/")
    start_timing(page, "click")
    while page.locator(".choices .primary[aria-disabled=false]").count():
        page.locator(".choices button").nth(stand_on(14, hand_of(page)) == "stand").tap()
        page.evaluate(SETTLE)
