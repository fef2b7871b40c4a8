"""How many taps a deal takes, as the pages count them. `pytest -s` prints the figures in the docs."""

from math import dist
from statistics import mean
from time import monotonic, sleep

from playwright.sync_api import expect

from tests.browser.tablet import DOUBLE_TAP_MS, DOUBLE_TAP_PX, NAMES, Tablet, stored
from tests.browser.typical_deals import tile_name, tiles_in, typical_deal
from tests.support.browsers import PHONE

DEALS = [typical_deal(seed) for seed in range(1, 11)]
COUNTING = "taps = 0; addEventListener('pointerdown', () => taps++, { capture: true })"
# Playwright's own checks before each tap would make these four hundred taps several times slower.
FIND = """async ([selector, text]) => {
    for (const start = performance.now(); performance.now() - start < 15_000; ) {
        const found = [...document.querySelectorAll(selector)].find(
            (each) => !each.disabled && each.textContent.includes(text),
        );
        if (found) {
            const { x, y, width, height } = found.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`No ${selector} says “${text}”.`);
}"""


class Screen:
    """A page whose taps are counted. It never scrolls, so all that is tapped must be in view."""

    def __init__(self, page):
        self.page, self._lifted = page, []
        page.evaluate(COUNTING)

    def taps(self):
        """Since it was last asked."""
        return self.page.evaluate("[taps, (taps = 0)][0]")

    def tap(self, selector, text="", slide_to=None):
        spot = self.page.evaluate(FIND, [selector, text])
        # The page drops what looks like the second half of a double tap.
        near = [at for earlier, at in self._lifted if dist(spot, earlier) < DOUBLE_TAP_PX]
        if near:
            sleep(max(0, near[-1] + DOUBLE_TAP_MS / 1000 - monotonic()))
        if slide_to:
            self.page.mouse.move(*spot)
            self.page.mouse.down()
            spot = self.page.evaluate(FIND, [slide_to, ""])
            self.page.mouse.move(*spot)
            self.page.mouse.up()
        else:
            self.page.mouse.click(*spot)
        self._lifted.append((spot, monotonic()))

    def begin(self, deal):
        self.tap("button.seat .seat-name", NAMES[deal.winner])
        self.tap(".how-won button", "Self-draw" if deal.discarder is None else NAMES[deal.discarder])

    def enter(self, hand):
        self.page.evaluate(FIND, [".tabs", ""])
        if self.page.locator(".type-pad").count():
            self.tap(".tabs button", "Tiles")
        for shape, code in hand.groups:
            self.tap(key(tile_name(code)), slide_to=f"[data-shape={shape}]")
        if hand.winning:
            self.tap(f".winning {key(tile_name(hand.winning))}")
        for index in range(0, len(hand.flowers), 2):
            first, *second = map(key, hand.flowers[index : index + 2])
            self.tap(first, slide_to="".join(second))

    def save(self):
        expect(self.page.locator(".counting")).to_have_count(0)
        self.tap(".entry-foot .primary", "Save")
        Tablet(self.page).expect_saved()


def key(name):
    return f".tile-key[aria-label='{name}']"


def has_something(hand):
    return hand.groups or hand.flowers


def assert_stored_whole(match):
    assert match["version"] == len(DEALS)
    for deal, saved in zip(DEALS, match["deals"], strict=True):
        for seat, position in saved["positions"].items():
            hand, tiles = deal.hands[position], saved["entered"]["hands"].get(seat, {}).get("tiles", {})
            text = "".join(
                [
                    tiles.get("concealed", ""),
                    tiles.get("winning", ""),
                    *(m["tiles"] for m in tiles.get("melds", [])),
                ]
            )
            assert sorted(filter(str.isdigit, text)) == sorted(
                code[0] for group in hand.groups for code in tiles_in(*group)
            )
            assert len(tiles.get("flowers", []) + tiles.get("seasons", [])) == len(hand.flowers)


def report(name, counts):
    print(f"\n{name}: {counts}, mean {mean(counts)}")
    return max(counts)


def test_a_table_at_one_tablet_makes_at_most_22_taps_a_deal(parlour, pair_tablet):
    match = parlour.api.start_match(NAMES)
    tablet, counts = Screen(pair_tablet(parlour, match["table"]["id"]).page), []

    for deal in DEALS:
        tablet.begin(deal)
        tablet.enter(deal.hands[deal.winner])
        for player, hand in enumerate(deal.hands):
            if player != deal.winner and has_something(hand):
                tablet.tap(".hand-name", NAMES[player])
                tablet.enter(hand)
        tablet.save()
        counts.append(tablet.taps())

    assert_stored_whole(stored(parlour, match))
    assert report("The whole table", counts) <= 22


def test_with_four_phones_the_busiest_player_makes_at_most_12(parlour, pair_tablet, open_page):
    match = parlour.api.start_match(NAMES)
    link = parlour.api.post(f"matches/{match['id']}/follow/").json()["url"]
    tablet, counts = Screen(pair_tablet(parlour, match["table"]["id"]).page), []
    phones = [Screen(open_page(parlour, link, account=None, viewport=PHONE)) for _name in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        phone.tap(".own-seat button", name)
        expect(phone.page.get_by_text(f"You are {name}")).to_be_visible()
        phone.taps()

    for deal in DEALS:
        tablet.begin(deal)
        for phone, hand in zip(phones, deal.hands, strict=True):
            if has_something(hand):
                phone.enter(hand)
            phone.tap(".entry-foot .primary")
        tablet.save()
        for phone in phones:
            expect(phone.page.locator("dialog")).to_have_count(0)
        # The winner is taken to make the tablet's taps too.
        taps = [phone.taps() for phone in phones]
        taps[deal.winner] += tablet.taps()
        counts.append(max(taps))

    assert_stored_whole(stored(parlour, match))
    assert report("The busiest player", counts) <= 12
