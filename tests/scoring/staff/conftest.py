import pytest

from scoring.rulesets.drafts import BLANK, apply_changes
from scoring.rulesets.services import add_ruleset
from scoring.tables.services import update_table
from tests.conftest import sign_up


@pytest.fixture
def rules_staff(db):
    return sign_up("rules", roles=["rules"])


@pytest.fixture
def ours(table, rules_staff):
    """The club's own copy of `shanghai`, with the key `ours`, in use at `table`."""
    draft = apply_changes(BLANK, {"name": {"en": "Ours", "ko": "우리 규칙"}})
    ruleset = add_ruleset(draft=draft, by=rules_staff.account).ruleset
    update_table(table=table, preset=ruleset.key)
    return ruleset
