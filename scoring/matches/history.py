"""A match's entries as players read them: who, when, why, before and after."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.ledger.entry import Kind
from scoring.ledger.fold import apply_entry
from scoring.ledger.state import MatchState, PlayedDeal

from .models import Entry, Match
from .projection import ledger_entry, opening_state

_ADDS_A_DEAL = (Kind.DEAL, Kind.INSERT)
_REPLACES_A_DEAL = (Kind.UNDO, Kind.STRIKE, Kind.CORRECT)


class Change(NamedTuple):
    entry: Entry
    deal_id: str | None
    """The deal that it made, changed or applies from."""
    before: Mapping[str, Any] | None
    """That deal as it stood, if the entry changed or removed it."""
    deal: PlayedDeal | None = None
    """That deal with the dealer and players that it had at the time."""
    state: MatchState | None = None
    """The match just after the entry."""

    @property
    def new_deal(self) -> PlayedDeal | None:
        """The deal that the entry added, or the corrected one as it then stood."""
        is_scored = self.entry.kind in (*_ADDS_A_DEAL, Kind.CORRECT)
        return self.state.deals[self.state.index_of(self.deal_id)] if self.state and is_scored else None

    @property
    def author(self) -> str:
        if self.entry.account:
            return self.entry.account.label
        return _("The table's tablet")


def history_of(match: Match) -> Iterator[Change]:
    """Replays the ledger, so that no later entry alters what is said of an earlier one."""
    state = opening_state(match)
    for row in match.entries.select_related("account__player").order_by("version"):
        entry = ledger_entry(row)
        before, state = state, apply_entry(state, entry)
        if entry.kind in _ADDS_A_DEAL:
            deal = state.deals[state.index_of(entry.id)]
        elif entry.kind is Kind.UNDO:
            deal = before.deals[-1]
        elif entry.target:
            deal = before.deals[before.index_of(entry.target)]
        else:
            yield Change(row, None, None, None, state)
            continue
        yield Change(row, deal.id, deal.entered if entry.kind in _REPLACES_A_DEAL else None, deal, state)
