"""Chromium on a real server. A console error, CSP violation or uncaught exception fails the test."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import installed
from tests.support.servers import HOST_NAME, OWNER, signed_in
from tools.programs import MissingProgramError, find_program
from tools.services import LOOPBACK

LANDSCAPE = {"width": 1180, "height": 820}
PORTRAIT = {"width": 820, "height": 1180}
PHONE = {"width": 360, "height": 740}
VIEWPORTS = (LANDSCAPE, PORTRAIT, PHONE)

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def chromium():
    # Playwright keeps an event loop running on this thread. Django must not mind, and other modules' tests
    # must not meet it, hence one browser a module.
    with installed():
        program = find_program("chromium-headless-shell")  # The same engine, for a third less CPU.
    expect.set_options(timeout=15_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        with playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
            yield browser


@pytest.fixture
def open_page(chromium):
    contexts, errors = [], []

    def open_(server, path="/", *, account=OWNER, viewport=LANDSCAPE, language="en", allow=(), **options):
        """Open a path or link in a browser of its own, signed in unless account=None.

        `allow` lists patterns of console errors that the test provokes, such as "status of 409".
        Other options go to Playwright's `new_context`.
        """

        def report(text):
            if not any(re.search(pattern, text) for pattern in allow):
                errors.append(text)

        def on_console(message):
            if message.type == "error":
                report(f"{message.text} ({message.location['url']})")

        context = chromium.new_context(
            base_url=server.browser_url, viewport=viewport, locale=language, **options
        )
        contexts.append(context)
        context.on("console", on_console)
        context.on("weberror", lambda event: report(event.error.stack or event.error.message))
        page = context.new_page()
        if account:
            context.add_cookies(session_cookies(server, account))
        page.goto(urlsplit(path)._replace(scheme="", netloc="").geturl())
        return page

    yield open_
    seen = list(errors)
    for context in contexts:
        context.close()
    assert seen == []


def session_cookies(server, account):
    """Signs in without the browser, which would load two pages for it."""
    with signed_in(server, account) as browser:
        return [
            {"name": name, "value": value, "url": server.browser_url}
            for name, value in browser.cookies.items()
        ]


def assert_accessible(page):
    with installed():
        if not AXE.exists():
            raise MissingProgramError("axe-core is not installed. With Node.js 20 or later: npm ci")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    faults = [
        f"{rule['id']}: {node['html']} {node['failureSummary']}" for rule in found for node in rule["nodes"]
    ]
    assert not faults, "\n".join(faults)


def assert_no_sideways_scroll(page):
    excess_px = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    assert excess_px <= 0, f"{page.url} is {excess_px} px too wide at {page.viewport_size}"


def assert_sound(page):
    """As it stands, the page fits every screen and passes axe-core."""
    before = page.viewport_size
    for viewport in VIEWPORTS:
        page.set_viewport_size(viewport)
        assert_no_sideways_scroll(page)
    page.set_viewport_size(before)
    assert_accessible(page)
