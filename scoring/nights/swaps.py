"""Staff exchange two players' places in a round that has not started."""

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.members.models import Player
from scoring.leagues.identity import person_of

from .changes import lock_night
from .models import SEAT_FIELDS, Night, Round, Sitting
from .selectors import Plan


def swap_players(*, night: Night, version: int, round_number: int, first: Player, second: Player) -> None:
    """Either of them may be sitting out."""
    with write_transaction():
        round_ = _round_to_come(lock_night(night, version), round_number)
        if first == second or not {first, second} <= set(map(person_of, round_.everyone)):
            detail = _("Choose two different players of this round.")
            raise Refusal(detail, code="not_in_round", field="players")
        sittings, resting = list(round_.sittings.all()), list(round_.sitting_out.all())
        seats = [(sitting, seat) for sitting in sittings for seat in SEAT_FIELDS if getattr(sitting, seat)]
        # The rows keep naming a merged duplicate, so that the merge can be undone.
        recorded = {person_of(player): player for player in (*resting, *(getattr(*seat) for seat in seats))}
        exchange = {recorded[first]: recorded[second], recorded[second]: recorded[first]}
        for sitting, seat in seats:
            setattr(sitting, seat, exchange.get(player := getattr(sitting, seat), player))
        Sitting.objects.bulk_update(sittings, SEAT_FIELDS)
        round_.sitting_out.set([exchange.get(player, player) for player in resting])


def _round_to_come(night: Night, number: int) -> Round:
    for round_ in Plan(night).upcoming:
        if round_.number == number:
            return round_
    detail = _("Round %(round)d has started, or has not been drawn.") % {"round": number}
    raise Conflict(detail, code="round_not_upcoming", field="round")
