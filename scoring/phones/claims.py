"""Which phone enters whose hands."""

from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, IdReused, Refusal
from parlour.live.feed import Feed
from parlour.live.publish import publish_all
from parlour.members.access import require
from parlour.members.actors import Actor
from parlour.members.records import PlayerRecords
from scoring.matches.access import may_write
from scoring.matches.listeners import open_deal_topic, table_topic
from scoring.matches.models import Match
from scoring.matches.selectors import lock_match

from .models import OpenDeal, SeatClaim
from .selectors import claim_of, claims_in
from .status import check_is_playing

MAX_CLAIMS = 100


def may_claim(actor: Actor, match: Match) -> bool:
    return actor.pass_for == match.pk or may_write(actor, match)


def claim_seat(*, by: Actor, match_id: UUID, claim_id: UUID, player_id: UUID) -> tuple[SeatClaim, bool]:
    """Returns the claim, and whether it is new. A phone that held another seat gives that one up."""
    phone = uuid5(claim_id, "phone")
    with write_transaction():
        match = lock_match(match_id)
        require(by, may_claim(by, match))
        made = SeatClaim.objects.filter(match=match)
        if known := made.filter(phone=phone).first():
            if known.player_id != player_id:
                raise IdReused
            if known.is_released:
                raise Conflict(
                    _("The table has released this seat. Pick your name again."), code="seat_released"
                )
            return known, False
        check_is_playing(match)
        if str(player_id) not in match.players:
            raise Refusal(_("This player has no seat in this match."), code="not_seated", field="player")
        if by.phone:
            made.filter(phone=by.phone).update(is_released=True)
        if claims_in(match_id).filter(player=player_id).exists():
            detail = _("Another phone has this name. Release it on the table's tablet first.")
            raise Conflict(detail, code="seat_taken", field="player")
        if made.count() >= MAX_CLAIMS:
            detail = _("Phones can join one match at most %(most)d times.") % {"most": MAX_CLAIMS}
            raise Conflict(detail, code="too_many_claims")
        claim = made.create(match=match, player_id=player_id, phone=phone)
        _announce(match)
    return claim, True


def release_seat(*, by: Actor, match_id: UUID, player_id: UUID) -> None:
    """The table may release any seat, and a phone its own. A hand that it has entered stays."""
    own = claim_of(by, match_id)
    require(by, by.is_known or own is not None)
    with write_transaction():
        match = lock_match(match_id)
        require(by, may_write(by, match) or (own is not None and own.player_id == player_id))
        if claims_in(match_id).filter(player=player_id).update(is_released=True):
            _announce(match)


def carry_over_claims(previous: Match, rematch: Match) -> None:
    SeatClaim.objects.bulk_create(
        SeatClaim(match=rematch, player_id=claim.player_id, phone=claim.phone)
        for claim in claims_in(previous.pk).filter(player__in=rematch.players)
    )


def _announce(match: Match) -> None:
    # A tablet follows the open deal only once it knows of a phone.
    publish_all([Feed(open_deal_topic(match.pk)), Feed(table_topic(match.table_id))])


def _release_everywhere(player_ids: set[UUID]) -> None:
    SeatClaim.objects.filter(player__in=player_ids).update(is_released=True)


# Someone who may not sign in may still play, and a merged player keeps their id in a match that has begun.
PHONE_RECORDS = PlayerRecords(
    models=[SeatClaim, OpenDeal], blocked=None, merged=None, unmerged=None, anonymised=_release_everywhere
)
