"""The list of people who are waiting for a table. Starting their match is what takes them off it."""

from uuid import UUID, uuid4

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from parlour.club.selectors import current_club
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.live.publish import publish
from parlour.members.models import Player
from parlour.members.players import add_player
from parlour.members.records import PlayerRecords
from scoring.matches.starting import check_players

from .models import WalkIn

MAX_WAITING = 100
# The floor follows the family of matches, and a screen holds one stream at a time.
TOPIC = "match:walk-ins"


def waiting() -> QuerySet[WalkIn]:
    """Those who arrived tonight and have not been seated since, the first to arrive first."""
    club = current_club()
    tonight = WalkIn.objects.filter(arrived_at__gte=club.span_of(club.day_of())[0])
    seated = tonight.alias(
        seated_at=Coalesce("player__merged_into__last_seated_at", "player__last_seated_at")
    )
    return seated.filter(Q(seated_at=None) | Q(seated_at__lt=F("arrived_at"))).select_related(
        "player__merged_into"
    )


def add_walk_in(*, player_id: UUID | None = None, name: str = "", walk_in_id: UUID | None = None) -> WalkIn:
    """Takes a player's id, or else the name of a new guest."""
    with write_transaction():
        player_id = player_id or add_player(name=name)[0].pk
        check_players([player_id], field="player")
        player = Player.objects.select_for_update(no_key=True).get(pk=player_id)
        present = list(waiting())
        if any(each.person == player for each in present):
            detail = _("%(name)s is already waiting.") % {"name": player.label}
            raise Conflict(detail, code="already_waiting", field="player")
        if len(present) >= MAX_WAITING:
            detail = _("At most %(most)d people can wait. Seat or remove someone first.")
            raise Conflict(detail % {"most": MAX_WAITING}, code="too_many_waiting")
        WalkIn.objects.filter(player=player).delete()
        publish(TOPIC)
        return WalkIn.objects.create(id=walk_in_id or uuid4(), player=player)


def remove_walk_ins(walk_ins: QuerySet[WalkIn]) -> None:
    with write_transaction():
        walk_ins.delete()
        publish(TOPIC)


def _remove_players(player_ids: set[UUID]) -> None:
    remove_walk_ins(WalkIn.objects.filter(player__in=player_ids))


def _keep_the_first(player_ids: set[UUID]) -> None:
    """If both of two merged players were waiting, the person keeps the earlier place."""
    later = list(waiting().filter(player__in=player_ids).values_list("pk", flat=True)[1:])
    remove_walk_ins(WalkIn.objects.filter(pk__in=later))


WALK_IN_RECORDS = PlayerRecords(
    models=[WalkIn], blocked=None, merged=_keep_the_first, unmerged=None, anonymised=_remove_players
)
