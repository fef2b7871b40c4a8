from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound
from parlour.members.access import require, role
from parlour.members.actors import Actor
from parlour.members.models import Role

from .models import Night

runs_nights = role(Role.FLOOR, Role.LEAGUES)


def sees_nights(actor: Actor) -> bool:
    return actor.is_member or actor.is_wall


def readable_by(actor: Actor) -> Q:
    """Anyone may read the nights of a public league."""
    return Q() if sees_nights(actor) else Q(season__league__is_public=True)


def readable_night(actor: Actor, night_id: UUID, among: QuerySet[Night]) -> Night:
    """Asks a stranger to sign in whether or not the night exists, so that ids cannot be probed."""
    if night := among.filter(readable_by(actor), pk=night_id).first():
        return night
    require(actor, sees_nights(actor))
    raise NotFound(_("There is no such night."))
