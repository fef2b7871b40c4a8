import pytest

from scoring.rulesets import services
from tests.conftest import WORKED_DEAL, sign_up, totals

RED_FIVE = {"red_five": {"name": {"en": "Red five", "ko": "적오"}, "fan": 1, "max_count": 3}}


@pytest.fixture
def staff(db):
    return sign_up("rules", roles=["rules"])


@pytest.fixture
def ours(staff):
    return staff.create("rulesets/", name={"en": "Ours"}, preset="classical", house_items=RED_FIVE)


def item(ruleset, key):
    return next((item for item in ruleset["rules"]["items"] if item["key"] == key), None)


def test_a_copy_has_its_originals_rules_and_its_own_changes(ours, stranger):
    assert (ours["key"], ours["version"], ours["is_preset"]) == ("ours", 1, False)
    assert (item(ours, "win")["points"], item(ours, "red_five")["max_count"]) == (20, 3)
    assert stranger.read("rulesets/")["results"][0] == stranger.read("rulesets/ours/") == ours


def test_keys_stay_apart(staff, ours):
    names = ("Ours", "우리", "우리", "Import")
    keys = [staff.create("rulesets/", name={"en": name})["key"] for name in names]
    assert keys == ["ours-2", "house", "house-2", "import-2"]
    for key in ("shanghai", "import"):
        assert staff.post("rulesets/", {"key": key, "name": {"en": "A"}}).json()["code"] == "key_taken"


def test_the_number_of_rulesets_is_limited(staff, ours, monkeypatch):
    monkeypatch.setattr(services, "MAX_RULESETS", 6)
    assert staff.post("rulesets/", {"name": {"en": "A"}}).json()["code"] == "too_many_rulesets"


def test_a_change_is_a_version_with_its_author_and_difference(staff, ours):
    change = {"version": 1, "settings": {"limit": None}, "house_items": {"red_five": None}}
    changed = staff.patch("rulesets/ours/", change).json()
    assert (changed["version"], changed["rules"]["limit"], item(changed, "red_five")) == (2, None, None)
    newest = staff.read("rulesets/ours/versions/?page_size=1")["results"][0]
    assert (newest["version"], newest["author"]) == (2, "rules")
    assert [list(difference.values()) for difference in newest["differences"]] == [
        ["Limit", "1,000", "No limit"],
        ["Red five", "1 fan (winner only, each, up to 3)", "Not in these rules"],
    ]
    assert staff.read("rulesets/ours/versions/1/") == ours
    assert staff.read("rulesets/shanghai/versions/")["results"][0]["author"] is None


def test_a_retry_is_stored_once_and_a_stale_change_is_refused(staff, ours):
    change = {"version": 1, "settings": {"limit": 800}}
    assert [staff.patch("rulesets/ours/", change).json()["version"] for _ in range(2)] == [2, 2]
    stale = staff.patch("rulesets/ours/", {"version": 1, "settings": {"limit": 700}})
    assert (stale.status_code, stale.json()["code"], stale.json()["version"]) == (409, "stale_version", 2)
    assert staff.post("rulesets/ours/restore/", {"version": 1, "number": 1}).status_code == 409


def test_an_old_version_is_restored(staff, ours):
    staff.patch("rulesets/ours/", {"version": 1, "name": {"en": "Other"}, "items": {"win": {"points": 1}}})
    assert staff.create("rulesets/ours/restore/", version=2, number=1) == ours | {"version": 3}
    assert staff.post("rulesets/ours/restore/", {"version": 3, "number": 10**30}).status_code == 404


def test_a_match_begun_keeps_its_rules(staff, ours, table, tablet, players):
    staff.patch(f"tables/{table.pk}/", {"preset": "ours"})
    match = tablet.start(table, players)
    staff.patch("rulesets/ours/", {"version": 1, "settings": {"limit": 10}})
    assert totals(tablet.play(match, WORKED_DEAL))[1] == 2000 + 4 * 168


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"settings": {"limit_fan": 3, "half_limit_fan": 3}}, "settings.half_limit_fan"),
        ({"settings": {"colour": 1}}, "settings.colour"),
        ({"items": {"nothing": {"fan": 1}}}, "items.nothing"),
        ({"items": {"win": {"points": -1}}}, "items.win.points"),
        ({"house_items": {"win": {"fan": 1}}}, "house_items.win"),
        ({"house_items": {"nameless": {"fan": 1}}}, "house_items.nameless.name"),
        ({"name": {"en": "\u200b"}}, "name.en"),
    ],
)
def test_a_bad_change_names_its_field_and_saves_nothing(staff, ours, change, field):
    response = staff.patch("rulesets/ours/", {"version": 1} | change)
    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
    assert staff.read("rulesets/ours/") == ours


def test_presets_are_fixed(staff):
    assert staff.patch("rulesets/shanghai/", {"version": 1}).json()["code"] == "preset_is_fixed"
    assert staff.delete("rulesets/shanghai/").json()["code"] == "preset_is_fixed"


def test_a_ruleset_that_a_match_was_played_under_stays(staff, ours, table, tablet, players):
    staff.patch(f"tables/{table.pk}/", {"preset": "ours"})
    tablet.start(table, players)
    staff.patch(f"tables/{table.pk}/", {"preset": "shanghai"})
    assert staff.delete("rulesets/ours/").json()["code"] == "ruleset_in_use"
    assert staff.read("rulesets/ours/") == ours


def test_export_and_import(staff, ours, stranger):
    exported = stranger.get("rulesets/ours/export/")
    assert exported["Content-Type"] == "application/toml; charset=utf-8"
    imported = staff.create("rulesets/import/", file=exported.text, key="theirs")
    assert imported == ours | {"key": "theirs", "name": "Ours (2)"}
    lowered = exported.text.replace("limit = 1000", "limit = 600")
    assert staff.create("rulesets/theirs/import/", file=lowered, version=1)["rules"]["limit"] == 600
    assert staff.delete("rulesets/theirs/").status_code == 204
    broken = staff.post("rulesets/import/", {"file": "\n\nname = ="}).json()
    assert (broken["code"], broken["line"], list(broken["errors"])) == ("bad_file", 3, ["file"])


def test_only_the_rules_group_writes_or_sees_who_wrote(ours, floor_staff, member, tablet, stranger):
    for caller, status in ((floor_staff, 403), (member, 403), (tablet, 403), (stranger, 401)):
        posts = ("rulesets/", "rulesets/import/", "rulesets/ours/import/", "rulesets/ours/restore/")
        responses = [caller.post(path) for path in posts]
        responses += [caller.patch("rulesets/ours/", {}), caller.delete("rulesets/ours/")]
        assert {r.status_code for r in [*responses, caller.get("rulesets/ours/versions/")]} == {status}
