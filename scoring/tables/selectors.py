from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound
from scoring.engine.rules import Rules
from scoring.rulesets.selectors import current_version

from .models import Table


def tables_in_use() -> QuerySet[Table]:
    return Table.objects.filter(is_retired=False).select_related("ruleset")


def find_table(table_id: UUID) -> Table:
    try:
        return Table.objects.select_related("ruleset").get(pk=table_id)
    except Table.DoesNotExist:
        raise NotFound(_("There is no such table.")) from None


def rules_at(table: Table) -> Rules:
    """Returns the rules that a match begun at this table now would be played under."""
    return current_version(table.ruleset.key).rules.overridden(table.overrides)
