"""The table's page, as players use it."""

from math import dist

from playwright.sync_api import expect

NAMES = ("Mina", "Jun", "Hana", "Leo")
AFTER_WORKED_DEAL = ["2,000", "2,640", "2,016", "1,344"]
# What Chromium logs while the server is away, and when it refuses a write.
AWAY = r"net::ERR_"
CONFLICT = "status of 409"
# A little more than the page takes for a double tap.
DOUBLE_TAP_MS, DOUBLE_TAP_PX = 400, 40


class Tablet:
    def __init__(self, page):
        self.page = page
        self._last_spot = None

    def press(self, control):
        """A deliberate tap: where the last one fell, it waits as long as a person would."""
        control.scroll_into_view_if_needed()
        spot = middle(control)
        if self._last_spot and dist(spot, self._last_spot) < DOUBLE_TAP_PX:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_spot = spot
        control.click()

    def button(self, name):
        """In the dialog on top, if one is open. A name ending in ":" or "," need only begin the button's."""
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        return scope.get_by_role("button", name=name, exact=not name.endswith((":", ",")))

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def slide(self, tile, shape):
        """Presses a tile, slides to one of the sets that appear, and lets go."""
        self.button(tile).hover()
        if self._last_spot and dist(middle(self.button(tile)), self._last_spot) < DOUBLE_TAP_PX:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self.page.mouse.down()
        self._last_spot = middle(self.page.locator(f".offer[data-shape={shape}]"))
        self.page.mouse.move(*self._last_spot)
        self.page.mouse.up()

    def choose(self, question, answer):
        group = self.page.get_by_role("group", name=question)
        self.press(group.get_by_role("button", name=answer, exact=True))

    def open_deal(self, index):
        self.press(self.page.locator("tr.deal").nth(index))

    def win(self, name, *taps):
        self.press(self.page.locator("button.seat .seat-name", has_text=name))
        self.tap(*taps)

    def type(self, points, fan=None):
        for digit in str(points):
            self.press(self.page.locator(".keys").get_by_role("button", name=digit, exact=True))
        if fan:
            self.choose("fan", str(fan))

    def tsumo(self, name, points):
        self.win(name, "Self-draw")
        self.type(points)
        self.tap("Save")

    def worked_deal(self):
        """All but the tap on Save."""
        self.win("Jun", "Off Leo")
        self.type(42, fan=2)
        self.tap("Points of Hana:")
        self.type(8)
        self.tap("Points of Mina:")
        self.type(4)

    def expect_totals(self, totals):
        """By chair, from the first East's."""
        expect(self.page.locator(".seat .total")).to_have_text(totals)

    def expect_text(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def wait_for_all_code(self):
        """What loads after the page, which a real table has long before its Wi-Fi drops."""
        script = self.page.locator("script[src$='table-page.js']").get_attribute("src")
        module = script.replace("table-page.js", "later.js")
        assert self.page.evaluate("async (module) => (await import(module)).hasAllCode()", module)

    def expect_saved(self):
        expect(self.page.locator(".save-status")).to_have_text("Saved")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stored(server, match):
    return server.api.read(f"matches/{match['id']}/")
