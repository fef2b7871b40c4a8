"""An app's page, served from an origin of its own, calls the API."""

import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from uuid import uuid4

import pytest

from tests.conftest import WORKED_DEAL
from tests.support.browsers import session_cookies
from tests.support.servers import HOST_NAME, OWNER
from tools.services import LOOPBACK

APP = """<!doctype html><link rel="icon" href="data:,"><script>
async function call(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (!response) return "blocked";
  const [tag, wait] = ["ETag", "Retry-After"].map((name) => response.headers.get(name));
  return { status: response.status, tag, wait, body: await response.json().catch(() => null) };
}
async function listen(url, options) {
  const reader = (await fetch(url, options)).body.pipeThrough(new TextDecoderStream()).getReader();
  for (window.heard = ""; ; ) window.heard += (await reader.read()).value;
}
</script>"""


@contextmanager
def served(folder):
    """On the parlour's own host name, so that the browser would send it the parlour's cookies."""
    with ThreadingHTTPServer((LOOPBACK, 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        yield SimpleNamespace(browser_url=f"http://{HOST_NAME}:{site.server_port}")
        site.shutdown()


@pytest.fixture
def origins(tmp_path):
    (tmp_path / "index.html").write_text(APP)
    with served(tmp_path) as listed, served(tmp_path) as unlisted:
        yield listed, unlisted


def test_a_listed_origin_uses_the_api_with_a_token_and_never_with_cookies(start_server, open_page, origins):
    listed, unlisted = origins
    server = start_server(
        PARLOUR_CORS_ORIGINS=f"capacitor://localhost, {listed.browser_url}/",
        PARLOUR_MAX_STREAMS="1",
        PARLOUR_THROTTLE="on",
    )
    api, match = f"{server.browser_url}/api/v1/", server.api.start_match()
    path = f"{api}matches/{match['id']}/"
    page = open_page(listed, account=None, allow=["CORS policy", "Failed to load resource"])

    def call(url, **options):
        return page.evaluate("([url, options]) => call(url, options)", [url, options])

    def post(url, body):
        return call(url, method="POST", headers=headers, body=json.dumps(body))

    headers = {"Content-Type": "application/json"}
    headers["Authorization"] = f"Token {post(api + 'auth/login/', OWNER)['body']['token']}"
    tag = call(path, headers=headers)["tag"]
    assert call(path, headers=headers | {"If-None-Match": tag})["status"] == 304

    page.evaluate("([url, headers]) => void listen(url, {headers})", [path + "events/", headers])
    page.wait_for_function("window.heard?.includes('0')")
    assert post(path + "deals/", {"id": str(uuid4()), "version": 0, **WORKED_DEAL})["status"] == 201
    page.wait_for_function("window.heard.includes('1')")

    too_many_streams = call(path + "phones/events/", headers=headers)
    assert (too_many_streams["body"]["code"], too_many_streams["wait"]) == ("too_many_streams", "2")
    assert post(api + "players/", {"name": "x" * 70_000})["body"]["code"] == "too_large"
    guesses = (post(api + "auth/pair/", {"code": "12345678"}) for _ in range(25))
    assert int(next(answer for answer in guesses if answer["status"] == 429)["wait"]) > 0

    page.context.add_cookies(session_cookies(server, OWNER))
    assert call(api + "me/")["status"] == 401
    assert call(api + "me/", credentials="include") == "blocked"
    assert call(f"{api}matches/{match['id']}/follow/", method="POST", credentials="include") == "blocked"
    assert call(f"{server.browser_url}/login/") == "blocked"

    page.goto(unlisted.browser_url)
    assert call(path, headers=headers) == call(api + "rulesets/") == "blocked"
