"""A match's entries as players read them: who, when, why, before and after."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.engine.ledger.deals import deal_fields
from scoring.engine.ledger.entry import Kind

from .models import Entry, Match


class Change(NamedTuple):
    entry: Entry
    deal_id: str | None
    """The deal that it made, mended, follows or applies from."""
    before: Mapping[str, Any] | None
    """That deal as it stood, if the entry changed or removed it."""

    @property
    def author(self) -> str:
        if self.entry.account:
            return self.entry.account.label
        return _("The table's tablet")


def history_of(match: Match) -> Iterator[Change]:
    order: list[str] = []
    entered: dict[str, Mapping[str, Any]] = {}
    for entry in match.entries.select_related("account__player").order_by("version"):
        target = str(entry.target) if entry.target else None
        match Kind(entry.kind):
            case Kind.DEAL | Kind.INSERT as kind:
                index = len(order) if kind is Kind.DEAL else order.index(target) + 1 if target else 0
                order.insert(index, str(entry.pk))
                entered[str(entry.pk)] = deal_fields(entry.entered)
                yield Change(entry, str(entry.pk), None)
            case Kind.UNDO | Kind.STRIKE:
                removed = target or order[-1]
                order.remove(removed)
                yield Change(entry, removed, entered[removed])
            case Kind.CORRECT if target:
                yield Change(entry, target, entered[target])
                entered[target] = deal_fields(entry.entered)
            case _:
                yield Change(entry, target, None)
