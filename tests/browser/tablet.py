"""The table's page, as players use it."""

from playwright.sync_api import expect

NAMES = ("Mina", "Jun", "Hana", "Leo")
AFTER_WORKED_DEAL = ["2,000", "2,640", "2,016", "1,344"]
# What Chromium logs while the server is away, and when it refuses a write.
AWAY = r"net::ERR_"
CONFLICT = "status of 409"


class Tablet:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        """In the dialog on top, if one is open. A name ending in ":" or "," need only begin the button's."""
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        return scope.get_by_role("button", name=name, exact=not name.endswith((":", ",")))

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def win(self, name, *taps):
        self.page.locator("button.seat .seat-name", has_text=name).click()
        self.tap(*taps)

    def type(self, points, fan=None):
        for digit in str(points):
            self.page.locator(".keys").get_by_role("button", name=digit, exact=True).click()
        if fan:
            self.page.get_by_role("group", name="fan").get_by_role("button", name=str(fan)).click()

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

    def expect_saved(self):
        expect(self.page.locator(".save-status")).to_have_text("Saved")


def stored(server, match):
    return server.api.read(f"matches/{match['id']}/")
