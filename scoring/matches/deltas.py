"""Which of a match's deals have changed since an earlier version."""

from typing import NamedTuple

from scoring.ledger.entry import Kind
from scoring.ledger.state import PlayedDeal

from .projection import replayed_state
from .selectors import Snapshot


class Delta(NamedTuple):
    removed: list[str]
    """The ids of the deals that stood then, and have been changed or removed."""
    indexes: list[int]
    """Where the deals that are new or changed stand now. The others keep their order."""


def delta_between(earlier: tuple[PlayedDeal, ...], present: tuple[PlayedDeal, ...]) -> Delta:
    then = {deal.id: deal for deal in earlier}
    unchanged = {deal.id for deal in present if then.get(deal.id) == deal}
    return Delta(
        [deal.id for deal in earlier if deal.id not in unchanged],
        [index for index, deal in enumerate(present) if deal.id not in unchanged],
    )


def deals_at(snapshot: Snapshot, version: int, last_kind: Kind | None = None) -> tuple[PlayedDeal, ...]:
    """The deals as they stood at that version. The ledger is replayed only if more than deals was added.

    A writer who knows the kind of the match's last entry saves a query by passing it.
    """
    match, state = snapshot
    later = match.version - version
    added = match.entries.filter(version__gt=version, version__lte=match.version, kind=Kind.DEAL)
    if later == 0 or (later, last_kind) == (1, Kind.DEAL) or added.count() == later:
        return state.deals[: len(state.deals) - later]
    return replayed_state(match, up_to=version).deals
