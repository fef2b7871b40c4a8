import pytest

from scoring.tables import services
from tests.conftest import WORKED_DEAL, sign_up, totals


def test_a_table_shows_its_overrides_and_what_they_come_to(floor_staff, stranger):
    rules = {"limit": None, "values": {"win": {"points": 20}}}
    table = floor_staff.create("tables/", name=" Window  seat ", preset="shanghai-old", rules=rules)
    assert (table["name"], table["preset"], table["rules"]) == ("Window seat", "shanghai-old", rules)
    assert (table["settings"]["starting_stack"], table["settings"]["limit"]) == (1000, None)
    assert floor_staff.read("tables/")["results"] == [table]
    items = stranger.read(f"tables/{table['id']}/rules/")["items"]
    assert [item["points"] for item in items if item["key"] == "win"] == [20]


def test_a_change_replaces_the_overrides_whole_and_leaves_the_rest(floor_staff):
    table = floor_staff.create("tables/", name="A", rules={"limit": 500, "rounds": 1}, players_set_caps=False)
    path = f"tables/{table['id']}/"
    assert floor_staff.patch(path, {"name": "B"}).json() == table | {"name": "B", "version": 1}
    assert floor_staff.patch(path, {"rules": {"limit_fan": 4}}).json()["rules"] == {"limit_fan": 4}


def test_a_table_shows_its_match_which_keeps_its_caps(floor_staff, table, tablet, match):
    changed = floor_staff.patch(f"tables/{table.pk}/", {"rules": {"limit": 10}}).json()
    assert changed["current_match"] == match["id"]
    assert totals(tablet.play(match, WORKED_DEAL)) == [2000, 2640, 2016, 1344]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"preset": "none"}, "preset"),
        ({"name": "\u200b"}, "name"),
        ({"rules": {"limit": 0}}, "rules.limit"),
        ({"rules": {"rounds": None}}, "rules.rounds"),
        ({"rules": {"limt": 5}}, "rules.limt"),
        ({"preset": "shanghai-grand", "rules": {"limit_fan": 4}}, "rules.half_limit_fan"),
        ({"rules": {"values": {"nothing": {"fan": 1}}}}, "rules.values.nothing"),
    ],
)
def test_the_whole_result_is_validated(floor_staff, body, field):
    response = floor_staff.post("tables/", {"name": "A"} | body)
    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
    assert floor_staff.read("tables/")["results"] == []


def test_the_rules_group_changes_a_tables_rules_and_nothing_else(table):
    staff, path = sign_up("rules", roles=["rules"]), f"tables/{table.pk}/"
    assert staff.patch(path, {"preset": "classical", "rules": {"limit": 5}}).status_code == 200
    refused = [staff.patch(path, {"name": "B"}), staff.patch(path, {"is_retired": True})]
    assert {response.status_code for response in [*refused, staff.post("tables/", {"name": "B"})]} == {403}


def test_retired_tables_do_not_count_against_the_limit_until_they_return(floor_staff, table, monkeypatch):
    monkeypatch.setattr(services, "MAX_TABLES", 1)
    assert floor_staff.post("tables/", {"name": "B"}).json()["code"] == "too_many_tables"
    floor_staff.patch(f"tables/{table.pk}/", {"is_retired": True})
    floor_staff.create("tables/", name="B")
    assert floor_staff.patch(f"tables/{table.pk}/", {"is_retired": False}).json()["code"] == "too_many_tables"
