"""Patterns in ruleset files, drafts and differences, and through the API."""

import re

import pytest
from django.utils import translation

from parlour.core.errors import Refusal
from scoring.engine.rules import BUILT_IN
from scoring.rulesets.differences import changes_between, differences
from scoring.rulesets.drafts import apply_changes
from scoring.rulesets.files import read_ruleset, write_ruleset
from scoring.wording.meanings import item_meaning
from scoring.wording.patterns import pattern_sentences
from tests.scoring.engine.notation import read
from tests.scoring.engine.test_patterns import PAGE

FILE = 'name = { en = "Club" }\n' + re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def changed(draft, key, **change):
    return apply_changes(draft, {"house_items": {key: change or None}})


def test_the_documented_file_scores_and_survives_an_export():
    draft = read_ruleset(write_ruleset(read_ruleset(FILE)))

    assert draft == read_ruleset(FILE)
    assert read("1112345678999s +6z", draft.rules)["score"] == 500
    assert read("[222p] [555p] 888p 444s 9m +9m", draft.rules)["fan"] == 3


def test_a_bad_pattern_is_refused_at_its_line():
    with pytest.raises(Refusal, match=r"Line 6: house_items.two_five_eight.pattern.groups: .*“5Q”"):
        read_ruleset(FILE.replace("5A", "5Q"))


def test_a_changed_pattern_is_told_in_words_and_applied_whole():
    old = read_ruleset(FILE)
    new = changed(old, "two_five_eight", pattern={"only": "258*"}, replaces=[])

    assert apply_changes(old, changes_between(old, new)) == new
    assert [difference[1:] for difference in differences(old, new)] == [
        (
            "Has three pungs or kongs of 2, 5 and 8 in one suit.",
            "Uses only 2, 5 and 8 in any suit.",
        ),
        ("All pungs", "Nothing"),
    ]


def test_an_item_without_its_pattern_is_ticked_and_a_removed_one_is_no_longer_replaced():
    draft = changed(read_ruleset(FILE), "two_five_eight", pattern=None, replaces=["gates_and_honour"])

    item = changed(draft, "gates_and_honour").rules.items["two_five_eight"]

    assert (item.extra, item.replaces) == (True, ())


def test_a_fourth_slow_shape_is_refused_at_the_item_that_was_changed():
    draft, slow = read_ruleset(FILE), {"shape": ["3 knit ** **", "8 single"]}
    for key in "abc":
        draft = changed(draft, key, name={"en": key}, pattern=slow)

    assert changed(draft, "two_five_eight", pattern={"shape": ["14 different single"]})
    with pytest.raises(Refusal, match="at most 3 of them") as refused:
        changed(draft, "two_five_eight", pattern=slow)
    assert refused.value.field == "house_items.two_five_eight.pattern"


def test_an_old_file_keeps_its_own_item_under_a_ready_made_key_until_it_is_removed():
    old = read_ruleset('name = { en = "Club" }\n[house_items.knitting]\nname = { en = "Knitting" }\nfan = 2')
    freed = changed(old, "knitting")

    assert old.rules.items["knitting"].extra
    assert read_ruleset(write_ruleset(old)) == old
    assert list(freed.rules.items.values()) == list(BUILT_IN.values())
    assert apply_changes(old, changes_between(old, freed)) == freed
    assert apply_changes(freed, changes_between(freed, old)) == old


def test_every_built_in_pattern_can_be_said_in_korean_and_every_yaku_has_a_meaning():
    with translation.override("ko"):
        said = [text for item in BUILT_IN.values() for text in pattern_sentences(item.pattern)]
        meanings = [item_meaning(item) for item in BUILT_IN.values() if item.kind in ("yaku", "limit_hand")]

    assert [text for text in (*said, *meanings) if not text or re.search("[a-z]", text)] == []
