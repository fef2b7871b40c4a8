"""Trying a hand, and replaying the club's deals, before new rules are saved."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.rulesets.drafts import apply_changes
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import edit_ruleset
from scoring.staff.what_if import what_if
from scoring.tables.services import update_table
from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.staff.pages import visit
from tests.support.pages import open_page

RED_FIVE = {"house-0-name_en": "Red five", "house-0-fan": 1}
FLUSH = {"tiles": {"concealed": "123456789p1122p", "winning": "2p"}}


def review(who, changes):
    return visit(who, "ruleset-edit", "ours").send(changes)


def sides(page):
    tried = page.text.partition("Score it both ways Rules now")[2].partition("What if")[0]
    return tried.split("New rules")


def replayed(ruleset, changes):
    present = find_version(ruleset.key).draft
    return what_if(ruleset=ruleset, old=present.rules, new=apply_changes(present, changes).rules)


def test_the_first_hand_tried_holds_what_was_changed(rules_staff, ours):
    before, after = sides(review(rules_staff, RED_FIVE))
    assert "The winner's score 10 West pays South 10" in before
    assert "Red five 1 fan Points 12 Rounded to the nearest ten 10 Doubled for 1 fan 10 × 2 = 20" in after
    assert "East −40 South +80 West −20 North −20" in after


def test_a_typed_hand_is_scored_under_both(rules_staff, ours):
    hand = {"try": "", "item_1": "", "item_2": "", "points": 20, "fan": 4, "winner": "E", "outcome": "ron"}
    tried = review(rules_staff, {"limit_fan": 4}).send(hand)
    before, after = sides(tried)
    assert "The winner's score 320 North pays East 1,920" in before
    assert "Enough fan for the limit 1,000 The winner's score 1,000 North pays East 6,000" in after
    assert find_version("ours").number == 1
    tried.send(save="")
    assert find_version("ours").rules.settings.limit_fan == 4


def test_a_hand_that_only_the_new_rules_refuse(rules_staff, ours):
    before, after = sides(review(rules_staff, {"min_fan": 2}))
    assert "The winner's score 40" in before
    assert "A win needs at least 2 fan here, and this hand has 1." in after


@pytest.mark.parametrize(("hand", "field"), [({"fan": 2}, "fan"), ({"points": 1000}, "points")])
def test_a_bad_hand_is_marked_and_loses_no_edit(rules_staff, ours, hand, field):
    page = review(rules_staff, {"limit": 800}).send({"try": ""} | hand)
    assert list(page.errors) == [field]
    assert "Limit 1,000 800" in page.text


def test_what_if_counts_changes_limits_and_swings(ours, match, tablet):
    # Jun wins as South; then as East, by 4 fan and by 5; a draw; and Hana, as South, with no fan.
    tablet.play(match, WORKED_DEAL, tsumo("E", 20, 4), tsumo("E", 20, 5), {"outcome": "draw"}, tsumo("S"))
    with CaptureQueriesContext(connection) as queries:
        found = replayed(ours, {"settings": {"limit": 800, "limit_fan": 4, "min_fan": 1}})
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert (found.deals, found.typed, found.played_at_limit) == (5, 4, 1)
    assert (found.old.at_limit, found.old.refused) == (1, 0)
    assert (len(found.new.swings), found.new.at_limit, found.new.refused) == (2, 2, 1)
    assert [(name, swing.deal, swing.played, swing.replayed) for swing, name in found.largest] == [
        ("Jun", "East 2", 1920, 4800),
        ("Jun", "East 2", 6000, 4800),
    ]


def test_what_if_reads_tiles_again_and_shows_on_the_page(rules_staff, ours, match, tablet):
    tablet.play(
        match, {"outcome": "ron", "winner": "W", "discarder": "N", "hands": {"W": FLUSH}}, WORKED_DEAL
    )
    text = review(rules_staff, {"full_flush-fan": 2}).text
    assert "Of the club's last 2 deals, 1 would pay differently after this edit." in text
    assert "1 win was entered as a total" in text


def test_what_if_keeps_a_tables_own_caps(ours, table, players, tablet):
    update_table(table=table, rules={"limit": 100})
    tablet.play(tablet.start(table, players), WORKED_DEAL)
    found = replayed(ours, {"settings": {"limit": 50}})
    assert (len(found.new.swings), found.new.at_limit) == (0, 1)


def test_what_if_counts_only_what_the_edit_changes(ours, table, players, tablet):
    tablet.play(tablet.start(table, players, rules={"limit": 100}), WORKED_DEAL, WORKED_DEAL)
    found = replayed(ours, {"settings": {"false_win_penalty": 500}})
    assert (found.deals, len(found.new.swings), found.largest) == (2, 0, [])


def test_the_review_and_the_editor_can_be_opened_again_with_the_edit(rules_staff, ours):
    again = open_page(rules_staff, review(rules_staff, {"limit": 800}).path)
    assert "Limit 1,000 800" in again.text
    assert again.send(edit="").value("limit") == "800"
    assert visit(rules_staff, "ruleset-edit", "ours").value("limit") == "1000"


def test_an_edit_cannot_give_two_rulesets_one_name(rules_staff, ours):
    page = review(rules_staff, {"name_en": "shanghai"})
    assert "shanghai (2)" in page.text
    page.send(save="")
    assert find_version("ours").name_en == "shanghai (2)"


def test_what_if_leaves_out_voided_matches(ours, match, tablet, floor_staff):
    floor_staff.write(tablet.play(match, WORKED_DEAL), "void", reason="Never played")
    assert replayed(ours, {}).deals == 0


def test_a_removed_house_item_adds_nothing_in_a_replay(ours, table, players, tablet):
    draft = apply_changes(
        find_version("ours").draft, {"house_items": {"own": {"name": {"en": "A"}, "fan": 1}}}
    )
    edit_ruleset(ruleset=ours, draft=draft, based_on=1, by=None)
    deal = {"outcome": "tsumo", "winner": "S", "hands": {"S": {"items": {"own": 1}}}}
    tablet.play(tablet.start(table, players), deal)
    ((swing, _name),) = replayed(ours, {"house_items": {"own": None}}).largest
    assert (swing.played, swing.replayed) == (80, 40)


def test_a_table_that_would_not_follow_the_change_is_named(rules_staff, ours, table):
    update_table(table=table, rules={"limit": 500})
    editor = visit(rules_staff, "ruleset-edit", "ours")
    assert "in place of the new ones: Table 1" in editor.send(limit=800).text
    assert "in place of the new ones" not in editor.send(rounds=1).text
