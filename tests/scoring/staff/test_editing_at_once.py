"""Two staff have one form open, and neither's edit is lost unseen."""

from scoring.tables.models import Table
from tests.scoring.staff.pages import visit

OVERTAKEN = "Someone else has changed this meanwhile"


def test_the_second_editor_of_a_table_is_told_and_both_edits_are_kept(floor_staff, owner, table):
    first, second = (visit(who, "table", table.pk) for who in (floor_staff, owner))
    first.send(has_own_caps="on", limit="", players_set_caps=False)

    page = second.send(name="Corner")
    assert f"{OVERTAKEN}: “This table has its own stack and limit”, “Players may change" in page.text
    assert Table.objects.get().name == "Table 1"

    assert "Corner Shanghai · Stack 2,000, no limit" in page.send().text
    assert not Table.objects.get().players_set_caps


def test_a_field_that_both_changed_is_marked_and_can_be_saved_again(floor_staff, owner, table):
    first, second = (visit(who, "table", table.pk) for who in (floor_staff, owner))
    first.send(name="Window")

    page = second.send(name="Corner")
    assert (list(page.errors), Table.objects.get().name) == (["name"], "Window")

    page.send()
    assert Table.objects.get().name == "Corner"


def test_a_stale_page_does_not_give_back_access_that_was_taken_away(owner, floor_staff):
    account = floor_staff.account
    first, second = visit(owner, "account", account.pk), visit(owner, "account", account.pk)
    first.send(roles=False)
    second.send(is_active=False).send()
    account.refresh_from_db()
    assert (account.roles, account.is_active) == ([], False)


def test_ticks_in_a_list_that_opened_empty_survive_a_refusal(owner):
    refused = visit(owner, "account", owner.account.pk).send(roles="floor", is_owner=False)
    refused.send(is_owner="on")
    owner.account.refresh_from_db()
    assert owner.account.roles == ["floor"]
