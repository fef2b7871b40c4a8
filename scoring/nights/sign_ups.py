"""Members sign up for a night and withdraw. Whoever has a place is one of the night's players."""

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.members.identity import Identities
from parlour.members.models import Player
from scoring.seating.plans import MAX_PLAYERS

from .changes import lock_night
from .models import Night
from .selectors import Plan, nights_in_full

MAX_WAITING = 200


def sign_up(*, night: Night, player: Player) -> None:
    """Gives the player a place, or puts them last on the waiting list. Signing up again changes nothing."""
    with write_transaction():
        if _is_listed(night, player):
            return
        night = _lock_for_sign_up(night)
        if len(night.waiting) >= MAX_WAITING:
            raise Conflict(_("The waiting list is full."), code="waiting_list_full")
        night.waiting_list.get_or_create(player=player)
        fill_places(night)


def withdraw(*, night: Night, player: Player) -> None:
    """Takes the player off the night or its waiting list. The next in line gets their place."""
    with write_transaction():
        if not _is_listed(night, player):
            return
        night = _lock_for_sign_up(night)
        take_off(night, player)
        fill_places(night)


def fill_places(night: Night) -> None:
    """Moves the waiting list up into the free places. Call it with the night locked."""
    night = nights_in_full().get(pk=night.pk)
    free = max(0, (night.places or MAX_PLAYERS) - len(night.people))
    night.players.add(*night.waiting[:free])
    night.waiting_list.filter(player__in=night.players.all()).delete()


def take_off(night: Night, person: Player) -> None:
    """Removes the person, and any duplicate who was merged into them. Call it with the night locked."""
    aliases = Identities.now().aliases(person.pk)
    Night.players.through.objects.filter(night=night, player__in=aliases).delete()
    night.waiting_list.filter(player__in=aliases).delete()


def _is_listed(night: Night, player: Player) -> bool:
    return player in night.people or player in night.waiting


def _lock_for_sign_up(night: Night) -> Night:
    night = lock_night(night, for_sign_up=True)
    if not Plan(night).takes_sign_ups:
        raise Conflict(_("Sign-up for this night is closed. Please ask the staff."), code="sign_up_closed")
    return night
