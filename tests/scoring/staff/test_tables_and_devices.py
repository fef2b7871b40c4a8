import re

import pytest

from parlour.club.selectors import current_club
from parlour.club.services import update_club
from scoring.tables.models import Table
from scoring.tables.services import add_table, update_table
from tests.conftest import Caller
from tests.scoring.staff.pages import address, visit
from tests.support.pages import open_page

LOW_CAPS = {"starting_stack": 1000, "limit": 500, "limit_fan": 4, "half_limit_fan": None}
OWN_CAPS = {"starting_stack": 1000, "limit": 500, "limit_fan": 4}


def test_a_new_table_is_proposed_like_the_newest(floor_staff):
    add_table(name="Table 1", preset="classical", rules=LOW_CAPS)
    page = visit(floor_staff, "table-add").send()
    added = Table.objects.get(name="Table 2")
    assert (added.ruleset.key, added.overrides) == ("classical", LOW_CAPS)
    assert "Chinese Classical · Stack 1,000, limit 500, paid from 4 fan" in page.text


def test_a_table_without_its_own_caps_follows_a_new_ruleset(floor_staff, table):
    page = visit(floor_staff, "table", table.pk).send(preset="shanghai-grand", limit="-1")
    assert "Stack 4,000, limit 2,000, paid from 6 fan, half from 5 fan" in page.text


def test_a_blank_limit_is_no_limit(floor_staff, table):
    page = visit(floor_staff, "table", table.pk).send(has_own_caps="on", limit="")
    assert "Stack 2,000, no limit" in page.text


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"half_limit_fan": 5}, "half_limit_fan"),
        ({"limit": -1}, "limit"),
        ({"starting_stack": ""}, "starting_stack"),
        ({"starting_stack": 10**12}, "starting_stack"),
        ({"name": "window"}, "name"),
        ({"name": "a\u202eb"}, "name"),
        ({"preset": "gone"}, "preset"),
    ],
)
def test_a_fault_is_shown_at_its_field_and_saves_nothing(floor_staff, table, changes, field):
    add_table(name="Window")
    page = visit(floor_staff, "table", table.pk).send(changes, has_own_caps="on")
    table.refresh_from_db()
    assert (list(page.errors), table.name, table.overrides) == ([field], "Table 1", {})


def test_overrides_that_the_form_does_not_show_are_kept_until_unticked(floor_staff, table):
    update_table(table=table, rules={"rounds": 1})
    visit(floor_staff, "table", table.pk).send(name="Corner")
    assert Table.objects.get().overrides == {"rounds": 1}
    visit(floor_staff, "table", table.pk).send(keeps_other_overrides=False)
    assert Table.objects.get().overrides == {}


def test_a_table_can_be_retired_and_brought_back(floor_staff, table):
    assert "Table 1 Retired" in visit(floor_staff, "table", table.pk).send(is_retired="on").text
    assert "Retired" not in visit(floor_staff, "table", table.pk).send(is_retired=False).text


def test_a_table_that_comes_back_does_not_share_a_name(floor_staff, table):
    update_table(table=table, is_retired=True)
    add_table(name="table 1")
    assert "“Table 1 (2)” is saved" in visit(floor_staff, "table", table.pk).send(is_retired=False).text


def test_renaming_a_table_pins_none_of_its_rulesets_caps(floor_staff, table):
    update_table(table=table, rules={"limit_fan": 4})
    visit(floor_staff, "table", table.pk).send(name="W" * 60)
    table.refresh_from_db()
    assert (table.name, table.overrides) == ("W" * 60, {"limit_fan": 4})


def test_the_rules_group_sets_caps_but_neither_renames_nor_retires(rules_staff, table):
    sent = LOW_CAPS | {"half_limit_fan": "", "has_own_caps": "on", "preset": "shanghai"}
    rules_staff.browser.post(address("table", table.pk), sent | {"name": "Mine", "is_retired": "on"})
    table.refresh_from_db()
    assert (table.name, table.is_retired, table.overrides) == ("Table 1", False, OWN_CAPS)


@pytest.mark.parametrize("kind", ["tablet", "wall"])
def test_the_link_pairs_a_device_until_it_is_unpaired(floor_staff, table, stranger, kind):
    update_club(address="http://192.168.0.10:8000")
    url = address("pair-tablet", table.pk) if kind == "tablet" else address("pair-wall")
    shown = floor_staff.browser.post(url, follow=True)
    code = re.search(r"http://192\.168\.0\.10:8000/pair/([\w-]+)/", shown.text)[1]
    assert "no-store" in shown["Cache-Control"]
    assert current_club().last_link_address == "http://192.168.0.10:8000"

    device = Caller(stranger.post("auth/pair/", {"code": code}).json()["token"])
    (paired,) = floor_staff.read("devices/")["results"]
    assert paired["kind"] == kind
    assert "Last seen" in visit(floor_staff, "devices").text
    floor_staff.browser.post(address("device-revoke", paired["id"]))
    assert device.get("tables/").status_code == 401


def test_an_unused_code_can_be_shown_again_and_replacing_it_warns(floor_staff):
    assert "The earlier one stops working." not in visit(floor_staff, "devices").response.text
    first = visit(floor_staff, "devices").send_to("admin:pair-wall")
    page = visit(floor_staff, "devices")
    assert "The earlier one stops working." in page.response.text
    assert first.path in page.response.text

    page.send_to("admin:pair-wall")
    assert "That code has been used or replaced" in open_page(floor_staff, first.path).text
