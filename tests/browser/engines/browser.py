"""A page in WebKit or Firefox, as a person uses it. Every step waits for what it needs."""

import time
from contextlib import contextmanager
from math import dist
from pathlib import Path

from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tablet import DOUBLE_TAP_MS, DOUBLE_TAP_PX

TIMEOUT_S = 30
HIT_TEST = Path(__file__).with_name("covered.js").read_text(encoding="utf-8")
TAKE_ERRORS = """const errors = JSON.parse(sessionStorage.getItem("uncaught") ?? "[]");
sessionStorage.removeItem("uncaught");
return errors"""
FIND = """const [selector, name] = arguments;
const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const matches = (text) => !name || (name.endsWith(":") ? text.startsWith(name) : text === name);
return [...scope.querySelectorAll(selector)].find(
  (each) => each.checkVisibility() && !each.disabled && matches((each.ariaLabel ?? each.innerText).trim())
)"""
MIDDLE_IF_UNCOVERED = """const [control] = arguments;
const { x, y, width, height } = control.getBoundingClientRect();
const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
if (control.contains(document.elementFromPoint(...middle))) return middle;
control.scrollIntoView({ block: "center", behavior: "instant" })"""


class Browser:
    def __init__(self, session, server):
        self.session, self.server = session, server
        self._last_spot = None

    def run(self, script, *arguments):
        return self.session.execute_script(script, *arguments)

    def wait(self, condition, what):
        """Returns the condition's first true value. A page may be redrawn or replaced meanwhile."""
        passing = (exceptions.StaleElementReferenceException, exceptions.JavascriptException)
        waiter = WebDriverWait(self.session, TIMEOUT_S, poll_frequency=0.05, ignored_exceptions=passing)
        try:
            return waiter.until(lambda _: condition())
        except exceptions.TimeoutException:
            page = f"{self.session.current_url} says:\n{self.text()}"
            raise AssertionError(f"Waited in vain for {what}. {page}") from None

    @contextmanager
    def navigation(self):
        """WebKit's driver does not always wait for the next page."""
        self.run("window.isLeft = true")
        yield
        self.wait(lambda: self.run("return !window.isLeft && document.readyState === 'complete'"), "a page")

    def open(self, path):
        with self.navigation():
            self.session.get(self.server.browser_url + path)

    def resize(self, viewport):
        """Sizes the page, and not the window around it."""
        size = [viewport["width"], viewport["height"]]
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.session.set_window_size(size[0] + bars[0], size[1] + bars[1])
        self.wait(lambda: self.run("return [innerWidth, innerHeight]") == size, f"a page of {size}")

    def find(self, selector, name=""):
        """In the dialog on top, if one is open. A name ending in ":" need only begin the element's."""
        return self.wait(lambda: self.run(FIND, selector, name), f"{selector} {name}")

    def press(self, selector, name=""):
        """A deliberate tap on the screen: where the last one fell, it waits as long as a person would."""

        def middle():
            control = self.run(FIND, selector, name)
            return control and self.run(MIDDLE_IF_UNCOVERED, control)

        spot = self.wait(middle, f"{selector} {name} to be uncovered")
        if self._last_spot and dist(spot, self._last_spot) < DOUBLE_TAP_PX:
            time.sleep(DOUBLE_TAP_MS / 1000)
        self._last_spot = spot
        actions = ActionChains(self.session, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*spot).click()
        actions.perform()

    def slide(self, tile, shape):
        """Presses a tile, slides to one of the sets that appear, and lets go."""

        def move_to(selector, name=""):
            control = self.find(selector, name)
            actions = ActionChains(self.session, duration=0)
            actions.w3c_actions.pointer_action.move_to_location(*self.run(MIDDLE_IF_UNCOVERED, control))
            return actions

        move_to("button", tile).click_and_hold().perform()
        move_to(f".offer[data-shape={shape}]").release().perform()

    def tap(self, *names):
        for name in names:
            self.press("button", name)

    def fill(self, name, text):
        field = self.session.find_element(By.NAME, name)
        field.clear()
        field.send_keys(text)

    def submit(self):
        with self.navigation():
            self.press("main form .primary")

    def read(self, selector, property_name="textContent"):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each[arguments[1]])"
        return self.run(script, selector, property_name)

    def expect(self, selector, values, property_name="textContent"):
        self.wait(lambda: self.read(selector, property_name) == values, f"{values} in {selector}")

    def text(self):
        """Firefox answers None while one page replaces another."""
        return self.run("return document.body.innerText") or ""

    def expect_text(self, text):
        self.wait(lambda: text in self.text(), repr(text))

    def covered_controls(self):
        found = self.run(f"{HIT_TEST}\nreturn hitTestControls()")
        assert found["count"], "The page has no controls."
        return found["covered"]

    def assert_uncovered(self):
        covered = self.covered_controls()
        assert not covered, "\n".join(covered)

    def take_errors(self):
        """The uncaught errors since the last call."""
        return self.run(TAKE_ERRORS)
