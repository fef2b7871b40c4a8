import re
from pathlib import Path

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
    names["api"].close()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []
