"""Tells cheaply whether anything that is shown with a match has changed."""

from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.errors import NotFound

from .models import Match
from .selectors import find_match, rematch_after

_OWN = ("version", "updated_at", "table__version", "season", "season__version")
# Built once, since working out its joins takes longer than running it.
_ROWS = Match.objects.values_list(
    "participants__version", "participants__last_seated_at", "table", "ended_at", *_OWN
)


class MatchVersions(NamedTuple):
    table_id: UUID
    of_the_match: tuple[object, ...]
    of_its_players: int
    rematch: UUID | None


def versions_of(match_id: UUID) -> MatchVersions:
    """One query, with a row for each player, and a second if the match could have a rematch."""
    rows = list(_ROWS.filter(pk=match_id))
    if not rows:
        raise NotFound(_("There is no such match."))
    table_id, ended_at, *own = rows[0][2:]
    were_seated_again = ended_at and any(row[1] and row[1] > ended_at for row in rows)
    rematch = rematch_after(find_match(match_id)) if were_seated_again else None
    return MatchVersions(table_id, tuple(own), sum(row[0] or 0 for row in rows), rematch)
