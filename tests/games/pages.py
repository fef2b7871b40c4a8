"""The puzzles' pages, as a player uses them."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.games.play import board_of, stand_on

PASSWORD = "nine-gates-open"
READ_BOARD = """cells => cells.map(cell => {
  const box = cell.getBoundingClientRect();
  return [cell.dataset.tile, box.x + box.width / 2, box.y + box.height / 2];
})"""


def new_member(server, name):
    account = {"username": f"member-{uuid4().hex[:8]}", "password": PASSWORD}
    code = server.api.create(f"players/{server.api.create('players/', name=name)['id']}/invite/")["code"]
    server.client().create("auth/join/", code=code, **account)
    return account


class ShisenPage:
    """Needs `has_touch=True`."""

    def __init__(self, page):
        self.page = page
        self.tiles = page.locator(".cell:not(.gone)")

    def start(self, mode):
        # Not a tap, or a tile taken at once in the same place would be the second half of a double tap.
        self.page.dispatch_event(f"[data-mode={mode}]", "click")
        return self.wait_for_board()

    def wait_for_board(self):
        expect(self.tiles.first).to_be_visible()
        expect(self.page.locator(".countdown")).to_be_empty()
        return self

    def look(self):
        self.cells = self.page.eval_on_selector_all(".cell", READ_BOARD)
        return board_of([[tile for tile, *_ in self.cells[first : first + 8]] for first in range(0, 80, 8)])

    def cell(self, cell):
        return self.page.locator(".cell").nth(cell[0] * 8 + cell[1])

    def tap(self, *cells):
        for row, column in cells:
            self.page.touchscreen.tap(*self.cells[row * 8 + column][1:])

    def take_pairs(self, count):
        for _ in range(count):
            self.tap(*next(self.look().open_pairs()))

    def energy(self):
        return int(self.page.locator(".meter.own .gauge").get_attribute("aria-valuenow"))


def hand_of(page):
    return page.locator(".felt:not(.ended) .playing-card:not(.back)").all_inner_texts()


def choose(page, action):
    page.keyboard.press(action[0])
    expect(page.locator(".table")).to_have_attribute("aria-busy", "false")


def finish_twenty_one(page, *, standing_on):
    while page.locator(".choices .primary[aria-disabled=false]").count():
        choose(page, stand_on(standing_on, hand_of(page)))
    return page.locator(".share-text").inner_text()
