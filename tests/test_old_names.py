"""Every module, function and class of a release still imports under the name that it had."""

import subprocess
import sys
from importlib import import_module
from pkgutil import resolve_name

import pytest

from parlour.renamed import RENAMED
from tests.conftest import WORKED_DEAL
from tools.snapshots import FOLDER

# These reached into Django's undocumented SQL compiler, and nothing takes their place.
WITHDRAWN = {
    "parlour.core.lookups",
    "parlour.core.trips",
    "scoring.api.match_names",
    "scoring.matches.plain_sql",
}


@pytest.mark.parametrize("snapshot", sorted(FOLDER.glob("names-*.txt")), ids=lambda path: path.stem)
def test_each_name_of_a_release_imports(snapshot):
    listed = [line.split() for line in snapshot.read_text().splitlines()]
    missing = [
        f"{module}:{name}"
        for module, *names in listed
        if module not in WITHDRAWN and import_module(module)
        for name in names
        if not hasattr(sys.modules[module], name)
    ]
    assert missing == []


def test_each_old_name_gives_the_very_thing_that_the_table_says():
    def present(old, new):
        return (
            resolve_name(new) if ":" in new or ":" not in old else resolve_name(f"{old.split(':')[0]}:{new}")
        )

    attributes = [old for old in RENAMED if "." in old.partition(":")[2]]
    others = {old: new for old, new in RENAMED.items() if old not in attributes}
    assert [old for old, new in others.items() if resolve_name(old) is not present(old, new)] == []
    assert all(resolve_name(old) for old in attributes)


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        import_module("scoring.pages.nothing")
    with pytest.raises(ImportError):
        from scoring.engine.result import Nothing  # noqa: F401


def test_a_script_written_for_the_first_release_scores_a_match_without_django():
    script = f"""
import sys
from datetime import UTC, datetime
from scoring.engine.deal import Deal
from scoring.engine.ledger.entry import Entry, Kind
from scoring.engine.ledger.fold import apply
from scoring.engine.ledger.state import MatchState
from scoring.engine.progress import Progress
from scoring.engine.result import Result, score_deal
from scoring.engine.rules import BUILT_IN, Rules
from scoring.engine.settings import Settings

deal, rules = Deal.from_document({WORKED_DEAL}), Rules(Settings(), BUILT_IN)
state = MatchState.opening(rules, "table", tuple("ABCD"), None)
state = apply(state, Entry("first", Kind.DEAL, datetime.now(UTC), {WORKED_DEAL}))
assert isinstance(score_deal(deal, rules), Result) and "django" not in sys.modules
print(state.totals, state.sitters[0], Progress().after(deal, rules.settings).passes)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "(2000, 2640, 2016, 1344) ('A',) 1\n", done.stderr
