"""Closing the night: every open match is finished or voided at once, and nobody is left waiting."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.members.actors import Actor
from scoring.ledger.entry import Kind
from scoring.matches.selectors import find_match
from scoring.matches.writing import Write, write_to_match
from scoring.nights.services import close_nights

from .models import WalkIn
from .walk_ins import remove_walk_ins

ENDINGS = (Kind.FINISH, Kind.VOID)


class Ending(NamedTuple):
    match_id: UUID
    version: int
    """The one that staff saw, so that a match with a newer deal is not ended unseen."""
    kind: Kind


def close_night(*, closing_id: UUID, endings: Iterable[Ending], reason: str = "", by: Actor) -> bool:
    """Ends all of these matches or none. Returns whether anything ended now, and not by an earlier try."""
    is_new = False
    with write_transaction():
        # Matches are locked in order of id, so that two closings cannot deadlock.
        for match_id, version, kind in sorted(endings):
            body = {"reason": reason or _("The night was closed.")}
            write = Write(id=uuid5(closing_id, str(match_id)), version=version, kind=kind, body=body)
            try:
                is_new |= write_to_match(match_id=match_id, write=write, by=by).is_new
            except Conflict as refusal:
                detail = _("Nothing was closed. %(table)s: %(reason)s")
                facts = {"table": find_match(match_id).table.name, "reason": refusal.detail}
                raise Conflict(detail % facts, code=refusal.code) from refusal
        is_new |= close_nights()
        remove_walk_ins(WalkIn.objects.all())
    return is_new
