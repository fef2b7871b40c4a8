from uuid import uuid4

import pytest

from scoring.rulesets.drafts import apply_changes
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import edit_ruleset
from scoring.tables.services import update_table
from tests.scoring.staff.pages import address, visit


def card(stranger, table):
    return visit(stranger, "rule-card", table.pk).text.replace("\xa0", " ")


def test_anyone_reads_the_texts_worked_deal(stranger, table):
    assert (
        "Points 42 Rounded to the nearest ten 40 Doubled for 2 fan 40 × 4 = 160 The winner's score 160 "
        "North pays South 640"
    ) in card(stranger, table)
    assert "East ±0 South +640 West +16 North −656" in card(stranger, table)


@pytest.mark.parametrize(
    ("overrides", "says"),
    [
        ({"limit": 100}, "Capped at the limit 100 The winner's score 100 North pays South 400"),
        ({"min_fan": 3}, "Doubled for 3 fan 40 × 8 = 320"),
        ({"rounding": "scores"}, "42 × 4 = 168 Rounded to the nearest ten 170"),
        ({"half_limit_fan": 2}, "Raised to half the limit 500"),
        ({"ron_paid_by": "all"}, "East pays South 320"),
    ],
)
def test_the_example_follows_the_tables_own_rules(stranger, table, overrides, says):
    update_table(table=table, rules=overrides)
    assert says in card(stranger, table)


def test_each_value_is_marked_with_its_source(stranger, table, ours):
    changes = {
        "settings": {"limit": 700, "limit_fan": 4},
        "items": {"all_pungs": {"fan": 2}, "all_chows": {"fan": 0}},
        "house_items": {"own": {"name": {"en": "Red five"}, "fan": 1, "max_count": 3, "winner_only": False}},
    }
    edit_ruleset(ruleset=ours, draft=apply_changes(find_version("ours").draft, changes), based_on=1, by=None)
    text = card(stranger, table)
    for line in (
        "Starting stack 2,000 ●",
        "The limit is paid from 4 fan ●",
        "Self-draw 2 points ●",
        "Penalty for a false win 300 ◆",
        "Win 10 points ◆",
        "Flower or season * 4 points each ◆",
        "Limit 700 ★",
        "All pungs 2 fan ★",
        "Red five * 1 fan each ★",
    ):
        assert line in text
    assert "All chows" not in text


def test_with_no_limit_the_card_does_not_speak_of_one(stranger):
    text = visit(stranger, "ruleset-card", "shanghai-no-limit").text
    assert "Limit No limit" in text
    assert "paid from" not in text


def test_the_card_is_in_korean_too(stranger, table):
    page = stranger.browser.get(address("rule-card", table.pk), headers={"Accept-Language": "ko"}).text
    assert "기본 점수 2,000, 최대한도 1,000, 5판부터 만관" in page
    assert "청일색" in page


def test_no_such_table_has_no_card(stranger):
    assert stranger.browser.get(address("rule-card", uuid4())).status_code == 404


def test_a_yaku_is_explained_wherever_staff_or_players_weigh_it(stranger, owner, table, ours):
    meaning = "Won on the tile drawn after a kong"
    assert f"Loose tile 1 fan ◆ {meaning}" in card(stranger, table)
    assert meaning in visit(owner, "rules-check").text
    assert meaning in visit(owner, "ruleset-edit", "ours").text


def test_a_matchs_card_keeps_the_rules_that_it_began_under(ours, table, match, tablet, stranger):
    update_table(table=table, rules={"limit": 300})
    assert "limit 1,000" in visit(tablet, "match-card", match["id"]).text
    assert "limit 300" in visit(tablet, "rule-card", table.pk).text
    assert stranger.browser.get(f"/matches/{match['id']}/rules/").url.startswith("/login/")


def test_a_plain_pad_shows_nothing_of_shanghai(stranger, table):
    update_table(table=table, preset="plain")
    text = card(stranger, table).lower()

    assert "type the amount" in text
    assert "rounds in a match" in text
    assert [word for word in ("shanghai", "fan", "limit", "pung", "yaku") if word in text] == []
    assert "Plain score pad" not in stranger.browser.get("/calculator/").text
