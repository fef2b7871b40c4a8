from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from parlour.changes.log import record_change, record_changes
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.core.text import clean_line, numbered_apart
from parlour.core.versions import lock_for_edit
from scoring.engine.errors import InvalidRulesError
from scoring.engine.rules import Rules, check_playable
from scoring.rulesets.models import Ruleset
from scoring.rulesets.refusals import engine_refusals
from scoring.rulesets.selectors import DEFAULT_PRESET, current_version
from scoring.wording.refusals import describe

from .models import MAX_NAME_LENGTH, MAX_TABLES, Table
from .selectors import tables_in_use


def add_table(
    *,
    name: str,
    preset: str = DEFAULT_PRESET,
    rules: Mapping[str, Any] | None = None,
    players_set_caps: bool = True,
    table_id: UUID | None = None,
) -> Table:
    with write_transaction():
        _check_room_for_one_more()
        return _save(
            Table(id=table_id or uuid4(), players_set_caps=players_set_caps), name, preset, rules or {}
        )


def update_table(*, table: Table, version: int | None = None, **changes: Any) -> Table:
    """Takes what `add_table` does, and `is_retired`. `rules` is replaced whole. Matches begun keep theirs."""
    with write_transaction():
        table = lock_for_edit(table, version)
        table.players_set_caps = changes.get("players_set_caps", table.players_set_caps)
        name, preset = changes.get("name", table.name), changes.get("preset", table.ruleset.key)
        if table.is_retired and changes.get("is_retired") is False:
            _check_room_for_one_more()
            name = _unused_name(name)
        table.is_retired = changes.get("is_retired", table.is_retired)
        return _save(table, name, preset, changes.get("rules", table.overrides))


def use_ruleset(*, ruleset: Ruleset, tables: Iterable[Table]) -> None:
    """Switches all the tables to the ruleset, or none if one cannot take it. Each keeps its own caps."""
    with write_transaction():
        rules = current_version(ruleset.key).rules
        for table in tables:
            _check_table(table, rules)
            update_table(table=table, preset=ruleset.key)


def check_tables(ruleset: Ruleset, rules: Rules) -> None:
    """Refuses new rules that a table's own caps would contradict."""
    for table in ruleset.tables.all():
        _check_table(table, rules)


def release_ruleset(ruleset: Ruleset) -> None:
    """Before a ruleset is deleted, the retired tables that had it go back to the default one."""
    if users := tables_in_use().filter(ruleset=ruleset):
        detail = _("These rules cannot be deleted while they are used at: %(tables)s")
        raise Conflict(detail % {"tables": ", ".join(table.name for table in users)}, code="ruleset_in_use")
    for table in ruleset.tables.all():
        update_table(table=table, preset=DEFAULT_PRESET, rules={})


def _check_table(table: Table, rules: Rules) -> None:
    try:
        check_playable(rules.overridden(table.overrides))
    except InvalidRulesError as error:
        detail = _("This would break the rules of “%(table)s”: %(cause)s")
        raise Refusal(
            detail % {"table": table.name, "cause": describe(error)},
            code="breaks_table",
            field=error.field,
        ) from error


def _check_room_for_one_more() -> None:
    if tables_in_use().count() >= MAX_TABLES:
        detail = _("A parlour can have at most %(most)d tables.") % {"most": MAX_TABLES}
        raise Conflict(detail, code="too_many_tables")


def _unused_name(name: str) -> str:
    """Another table may have taken the name while this one was retired."""
    taken = {table.name.casefold() for table in tables_in_use()}
    return numbered_apart([name], taken, MAX_NAME_LENGTH)[0]


def _save(table: Table, name: str, preset: str, overrides: Mapping[str, Any]) -> Table:
    # The lock keeps anyone from editing the ruleset between this check and the save.
    Ruleset.objects.select_for_update().filter(key=preset).first()
    version = current_version(preset)
    with engine_refusals(rules_field="rules"):
        check_playable(version.rules.overridden(overrides))
    old_name, table.name = table.name, clean_line(name, field="name", max_length=MAX_NAME_LENGTH)
    table.ruleset, table.overrides = version.ruleset, dict(overrides)
    table.save()
    record_change(table)
    if table.name != old_name:
        record_changes(table.matches.all())
    return table
