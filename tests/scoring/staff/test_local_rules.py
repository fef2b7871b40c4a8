import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scoring.rulesets.models import Ruleset
from scoring.rulesets.presets import presets
from scoring.rulesets.selectors import find_version
from scoring.tables.selectors import find_table, rules_at
from scoring.tables.services import add_table, update_table
from tests.scoring.staff.pages import address, visit

RED_FIVE = {"house-0-name_en": "Red five", "house-0-name_ko": "적오", "house-0-fan": 1}


def review(who, changes=None, /, **more):
    return visit(who, "ruleset-edit", "ours").send(changes, **more)


def save(who, changes=None, /, **more):
    return review(who, changes, **more).send(save="")


def rules():
    return find_version("ours").rules


@pytest.mark.parametrize("key", presets())
def test_a_copy_passes_through_the_form_unchanged(rules_staff, key):
    editor = visit(rules_staff, "ruleset-copy", key).send()
    assert "There is nothing to save" in editor.send().text
    assert find_version("house-rules").rules == presets()[key].rules


def test_a_copy_takes_over_its_presets_tables(rules_staff, table):
    other = add_table(name="Other", preset="classical")
    visit(rules_staff, "ruleset-edit", "shanghai").send(name_en="", name_ko="동네 규칙")
    assert [str(find_version(find_table(t.pk).ruleset.key)) for t in (table, other)] == [
        "동네 규칙",
        "Chinese Classical",
    ]


def test_nothing_changes_until_the_review_is_saved(rules_staff, ours, table):
    changes = {"limit": 800, "east_doubles": False, "win-points": 20, "all_chows-name_en": "Ping hu"}
    page = review(rules_staff, changes | {"half_flush-is_on": False, "seven_pairs-is_on": "on"} | RED_FIVE)
    told = (
        "Limit 1,000 800 East pays and receives double Yes No Win 10 points 20 points "
        "The name of “All chows” All chows / 평화 Ping hu / 평화 Half flush 1 fan Switched off "
        "Seven pairs Switched off 1 fan Red five Not in these rules 1 fan (winner only)"
    )
    assert told in page.text
    assert rules_at(find_table(table.pk)) == presets()["shanghai"].rules

    history = page.send(save="").text
    assert told in history.partition("Version 2 In force rules ·")[2]
    saved = rules_at(find_table(table.pk))
    assert (saved.settings.limit, saved.items["win"].points, saved.items["half_flush"].fan) == (800, 20, 0)


def test_a_house_item_scores_through_the_api(rules_staff, ours, table, stranger):
    save(rules_staff, RED_FIVE | {"house-0-points": 3, "house-0-who": "anyone", "house-0-max_count": 3})
    deal = {"outcome": "tsumo", "winner": "E", "hands": {"W": {"items": {"house_red_five": 2}}}}
    scored = stranger.post(
        "score/", deal | {"table": str(table.pk)}, headers={"Accept-Language": "ko"}
    ).json()
    assert scored["hands"]["W"]["items"] == [
        {"key": "house_red_five", "name": "적오", "count": 2, "points": 6, "fan": 2}
    ]


def test_a_house_item_keeps_its_key_when_renamed_and_can_be_removed(rules_staff, ours):
    save(
        rules_staff,
        RED_FIVE | {"house-1-name_ko": "가", "house-1-fan": 1, "house-2-name_ko": "나", "house-2-fan": 1},
    )
    assert list(rules().items)[-3:] == ["house_item", "house_item_2", "house_red_five"]
    save(rules_staff, {"house-2-name_en": "Red 5", "house-0-DELETE": "on"})
    assert rules().items["house_red_five"].name.en == "Red 5"
    assert "house_item" not in rules().items


def test_going_back_to_the_form_keeps_the_edit(rules_staff, ours):
    editor = review(rules_staff, RED_FIVE | {"limit": 800}).send(edit="")
    editor.send(rounds=1).send(save="")
    assert (rules().settings.limit, rules().settings.rounds, rules().items["house_red_five"].fan) == (
        800,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"half_limit_fan": 5}, "half_limit_fan", "fewer fan than the limit's 5"),
        ({"false_win_penalty": -1}, "false_win_penalty", "greater than or equal to 0"),
        ({"all_pungs-fan": -1}, "all_pungs-fan", "greater than or equal to 0"),
        ({"all_pungs-fan": 0}, "all_pungs-points", "or untick it"),
        ({"all_pungs-name_en": "half flush"}, "all_pungs-name_en", "already called"),
        ({"name_en": "", "name_ko": ""}, "name_en", "at least one language"),
        ({"name_ko": "a\u202eb"}, "name_ko", "cannot be shown"),
        ({"house-0-fan": 1}, "house-0-name_en", "at least one language"),
        ({"house-0-name_en": "Free"}, "house-0-points", "points, fan or a fixed score"),
        (RED_FIVE | {"house-0-name_ko": "평화"}, "house-0-name_ko", "already called"),
    ],
)
def test_a_contradiction_is_refused_at_its_field(rules_staff, ours, changes, field, cause):
    errors = review(rules_staff, changes).errors
    assert list(errors) == [field]
    assert cause in errors[field]


def test_a_minimum_that_no_hand_can_meet_is_refused(rules_staff, ours):
    off = {f"{key}-is_on": False for key, item in rules().items.items() if item.fan and key != "full_flush"}
    assert "The most is 3" in review(rules_staff, off, min_fan=4).errors["min_fan"]


def test_an_edit_that_would_break_a_table_names_it(rules_staff, ours, table):
    update_table(table=table, rules={"limit_fan": 4})
    assert "“Table 1”" in review(rules_staff, half_limit_fan=4).errors["half_limit_fan"]


def test_a_table_changed_after_the_review_is_still_protected(rules_staff, ours, table):
    page = review(rules_staff, half_limit_fan=4)
    update_table(table=table, rules={"limit_fan": 4})
    assert "This would break the rules of “Table 1”" in page.send(save="").text
    assert find_version("ours").number == 1


def test_an_old_version_comes_back_as_a_new_one(rules_staff, ours):
    save(rules_staff, RED_FIVE, limit=800)
    page = visit(rules_staff, "ruleset-restore", "ours", 1)
    assert "Limit 800 1,000" in page.text
    page.send(save="")
    assert (find_version("ours").number, rules()) == (3, presets()["shanghai"].rules)


def test_a_double_tap_saves_one_version(rules_staff, ours):
    page = review(rules_staff, limit=800)
    page.send(save="")
    assert "Saved as version 2" in page.send(save="").text


@pytest.mark.parametrize("overtaken", ["while editing", "while reviewing"])
def test_the_second_of_two_editors_is_told_and_both_edits_stand(rules_staff, owner, ours, overtaken):
    page, mine = visit(rules_staff, "ruleset-edit", "ours"), {"limit": 700, "win-points": 20}
    if overtaken == "while reviewing":
        page, mine = page.send(mine), {"save": ""}
    save(owner, RED_FIVE, limit=800, rounds=2)

    told = page.send(mine)
    assert "While you were editing, owner saved version 2" in told.text
    assert "Limit 800 700" in told.text
    assert rules().settings.limit == 800
    told.send(save="")
    assert (rules().settings.limit, rules().settings.rounds) == (700, 2)
    assert (rules().items["win"].points, rules().items["house_red_five"].fan) == (20, 1)


def test_of_two_edits_that_contradict_the_second_shows_what_it_would_undo(rules_staff, owner, ours):
    page = review(rules_staff, limit_fan=4)
    save(owner, half_limit_fan=4)
    assert "Half the limit is paid from 4 fan No half limit" in page.send(save="").text
    assert find_version("ours").number == 2


def test_a_preset_cannot_be_changed_or_deleted(rules_staff, ours):
    draft = review(rules_staff, limit=800).value("draft")
    sent = {"draft": draft, "version": 1, "save": ""}
    assert rules_staff.browser.post(address("ruleset-review", "classical"), sent).status_code == 409
    rules_staff.browser.post(address("ruleset-delete", "classical"))
    assert find_version("classical").draft == presets()["classical"]


def test_only_an_unused_ruleset_can_be_deleted(rules_staff, ours, table):
    assert (
        "cannot be deleted" in rules_staff.browser.post(address("ruleset-delete", "ours"), follow=True).text
    )
    assert find_version("ours").number == 1
    visit(rules_staff, "ruleset", "shanghai").send(tables=[table.pk])
    rules_staff.browser.post(address("ruleset-delete", "ours"))
    assert not Ruleset.objects.filter(key="ours").exists()


def test_an_exported_file_imports_as_a_new_ruleset_or_as_a_version(rules_staff, ours):
    save(rules_staff, RED_FIVE, limit=800)
    exported = rules_staff.browser.get(address("ruleset-export", "ours"))
    assert exported["Content-Disposition"] == 'attachment; filename="ours.toml"'
    wanted = rules()

    page = visit(rules_staff, "ruleset-import").send(file=SimpleUploadedFile("a.toml", exported.content))
    assert (page.path, find_version("ours-2").rules) == (address("ruleset", "ours-2"), wanted)

    save(rules_staff, limit=100)
    page = visit(rules_staff, "ruleset-import")
    page.send(file=SimpleUploadedFile("a.toml", exported.content), into="ours").send(save="")
    assert (find_version("ours").number, rules()) == (4, wanted)


def test_a_broken_file_names_its_line(rules_staff):
    broken = SimpleUploadedFile("a.toml", b'name = { en = "A" }\n[settings]\nlimmit = 5\n')
    assert visit(rules_staff, "ruleset-import").send(file=broken).errors == {
        "file": "Line 3: settings.limmit: There is no “limmit” here. Is “limit” meant?"
    }
