import re
from itertools import cycle
from pathlib import Path

import httpx
import pytest

from tests.support.servers import OWNER

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])


def test_the_api_tour_runs_against_the_real_server(server):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.DOTALL
    )
    names = {"URL": server.url, "USERNAME": OWNER["username"], "PASSWORD": OWNER["password"]}

    assert examples
    for example in examples:
        exec(example, names)  # noqa: S102

    # The loop that keeps a copy must also get through when every other request is over the rate limit.
    api, is_refused = names["api"], cycle([True, False])
    answer, refusal = api.get, httpx.Response(429, headers={"Retry-After": "0"})
    api.get = lambda url: refusal if next(is_refused) else answer(url)
    names["catch_up"](names["start_afresh"]())
    assert ("match", names["match"]["id"]) in names["copy"]
    api.close()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []
