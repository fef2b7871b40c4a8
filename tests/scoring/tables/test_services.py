import pytest

from parlour.core.errors import Refusal
from scoring.rulesets.drafts import BLANK, apply_changes
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import add_ruleset, edit_ruleset
from scoring.tables.models import Table
from scoring.tables.services import add_table, use_ruleset


def test_tables_move_to_a_ruleset_all_together_or_not_at_all(table):
    strict = add_table(name="Strict", rules={"limit_fan": 4})
    with pytest.raises(Refusal, match="“Strict”"):
        use_ruleset(ruleset=find_version("shanghai-grand").ruleset, tables=[table, strict])
    assert {table.ruleset.key for table in Table.objects.all()} == {"shanghai"}


def test_a_house_item_that_a_table_revalues_cannot_be_removed(db):
    plain = apply_changes(BLANK, {"name": {"en": "Ours"}})
    with_item = apply_changes(plain, {"house_items": {"own": {"name": {"en": "A"}, "fan": 1}}})
    ruleset = add_ruleset(draft=with_item, by=None).ruleset
    add_table(name="Window", preset="ours", rules={"values": {"own": {"fan": 2}}})
    with pytest.raises(Refusal, match="“Window”"):
        edit_ruleset(ruleset=ruleset, draft=plain, based_on=1, by=None)
    assert find_version("ours").number == 1
