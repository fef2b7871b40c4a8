"""Penalties and bonuses."""

from decimal import Decimal
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.club.selectors import club_day
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.core.text import clean_line
from parlour.members.models import Account

from ..changes import standings_changed
from ..identity import find_people
from ..models import Adjustment
from ..models.seasons import MAX_REASON_LENGTH
from .locks import lock_open_season
from .teams import present_teams


def add_adjustment(
    *,
    season_id: UUID,
    player_id: UUID,
    points: Decimal,
    reason: str,
    by: Account | None,
    adjustment_id: UUID | None = None,
) -> Adjustment:
    if not points:
        raise Refusal(_("A penalty or bonus cannot be zero."), field="points")
    reason = clean_line(reason, field="reason", max_length=MAX_REASON_LENGTH)
    with write_transaction():
        season = lock_open_season(season_id)
        (player,) = find_people([player_id], field="player")
        standings_changed(season_id)
        return Adjustment.objects.create(
            pk=adjustment_id or uuid4(),
            season=season,
            player=player,
            team_id=present_teams(season_id).get(player.pk),
            points=points,
            reason=reason,
            day=club_day(),
            created_by=by,
        )


def revoke_adjustment(*, adjustment: Adjustment, by: Account | None) -> None:
    """Stops the adjustment from counting, but does not delete it."""
    with write_transaction():
        lock_open_season(adjustment.season_id)
        in_force = Adjustment.objects.filter(pk=adjustment.pk, revoked_at=None)
        if not in_force.update(revoked_at=timezone.now(), revoked_by=by):
            raise Conflict(_("This has already been revoked."), code="already_revoked")
        standings_changed(adjustment.season_id)
