"""Who may read, start and change a match."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.errors import Forbidden
from parlour.members.access import require
from parlour.members.actors import Actor
from parlour.members.models import Role
from scoring.ledger.entry import Kind

from .models import Match

PLAYERS_MAY_EDIT_FOR = timedelta(hours=1)
STAFF_KINDS = frozenset({Kind.VOID, Kind.EXTEND, Kind.CLOCK, Kind.CREDIT})


def runs_matches(actor: Actor) -> bool:
    return actor.has_role(Role.FLOOR, Role.LEAGUES)


def reads_matches_at(actor: Actor, table_id: UUID) -> bool:
    return actor.is_member or actor.is_wall or actor.table_id == table_id


def may_read(actor: Actor, match: Match) -> bool:
    return reads_matches_at(actor, match.table_id) or actor.pass_for == match.pk


def readable_by(actor: Actor, matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches if actor.is_member or actor.is_wall else matches.filter(table=actor.table_id)


def may_play(actor: Actor, table_id: UUID, players: Collection[str]) -> bool:
    """Staff, the table's own tablet, or a member who is one of the players."""
    return runs_matches(actor) or actor.table_id == table_id or str(actor.player_id) in players


def may_write(actor: Actor, match: Match) -> bool:
    return may_play(actor, match.table_id, match.players)


def is_closed_to_players(match: Match) -> bool:
    return match.ended_at is not None and timezone.now() - match.ended_at > PLAYERS_MAY_EDIT_FOR


def check_write(actor: Actor, match: Match, *, needs_staff: bool) -> None:
    require(actor, may_write(actor, match))
    if runs_matches(actor):
        return
    if needs_staff:
        raise Forbidden(_("Only staff can do this."))
    if is_closed_to_players(match):
        raise Forbidden(
            _("This match ended over an hour ago. Only staff can change it now."), code="match_closed"
        )
