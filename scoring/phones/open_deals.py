"""Collects a deal's hands before it is saved.

Each write names the revision that it replaces, so one that comes late or twice overwrites nothing newer.
"""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Forbidden, IdReused, Refusal
from parlour.live.publish import publish
from parlour.members.access import require
from parlour.members.actors import Actor
from scoring.core.seats import Seat
from scoring.engine.deal import Deal, Outcome
from scoring.engine.errors import IllegalDealError
from scoring.engine.scored_deal import score_deal
from scoring.engine.tiles.hand import Tiles
from scoring.matches.access import may_write
from scoring.matches.frozen import load_frozen
from scoring.matches.listeners import open_deal_topic
from scoring.matches.models import Match
from scoring.matches.projection import progress_of
from scoring.matches.refusals import conflict
from scoring.matches.selectors import lock_match
from scoring.rulesets.refusals import engine_refusals

from .models import OpenDeal
from .selectors import SharedHand, claim_of, open_deal_of, seats_in
from .status import check_is_playing

MAX_OPENINGS = 100
# The engine's refusals that a winner's hand meets on its way to being whole.
_UNFINISHED = frozenset({"winning_tile_needed", "below_min_fan"})

Document = Mapping[str, Any]


def open_deal(
    *, by: Actor, match_id: UUID, deal_id: UUID, version: int, revision: int, win: Document
) -> Match:
    """A new id replaces any open deal. A known one keeps its hands, even past a correction."""
    with write_transaction():
        match = _lock_for_table(by, match_id)
        if version != match.version:
            raise conflict("stale_version")
        check_is_playing(match)
        seats = seats_in(match)
        _check_win(win, seats)
        turn = [match.passes, match.repeats, seats]
        deal = OpenDeal.objects.filter(pk=deal_id).first() or _begin(match, deal_id, turn)
        if deal.match_id != match.pk:
            raise IdReused
        if deal.is_closed or deal.turn != turn:
            raise _closed()
        if deal.win != win:
            if revision != deal.revision:
                raise Conflict(_("Another device has changed this deal."), code="stale_revision")
            deal.win, deal.revision = win, revision + 1
        deal.match_version = version
        deal.save()
        publish(open_deal_topic(match_id))
    return match


def close_deal(*, by: Actor, match_id: UUID, deal_id: UUID) -> None:
    """Gives a deal up unsaved. One that is saved needs no closing."""
    with write_transaction():
        match = _lock_for_table(by, match_id)
        if OpenDeal.objects.filter(pk=deal_id, match=match, is_closed=False).update(is_closed=True):
            publish(open_deal_topic(match_id))


def put_hand(
    *, by: Actor, match_id: UUID, deal_id: UUID, seat: str, revision: int, hand: Document, done: bool
) -> Match:
    with write_transaction():
        match = lock_match(match_id)
        claim, is_table = claim_of(by, match_id), may_write(by, match)
        if not (claim or is_table):
            raise Forbidden(_("This phone has no seat in this match."), code="no_seat")
        deal, seats = open_deal_of(match), seats_in(match)
        # This comes first, since the winds of an older deal may be another player's by now.
        if deal is None or deal.pk != deal_id:
            raise _closed()
        is_own = claim is not None and seats.get(seat) == str(claim.player_id)
        if not (is_own or is_table):
            raise Forbidden(_("A phone can enter only its own player's hand."), code="not_your_hand")
        _check_seat(seat, seats, "seat")
        new: SharedHand = {"hand": hand, "done": done, "from_phone": is_own, "revision": revision + 1}
        old = deal.hands.get(seat, {"revision": 0})
        if new == old:
            return match
        if revision != old["revision"]:
            raise Conflict(_("Another device has changed this hand."), code="stale_revision")
        with engine_refusals():
            _check_hand(hand, Seat(seat), Seat(deal.win["winner"]), match)
        deal.hands[seat] = new
        deal.save(update_fields=["hands"])
        publish(open_deal_topic(match_id))
    return match


def _lock_for_table(by: Actor, match_id: UUID) -> Match:
    match = lock_match(match_id)
    require(by, may_write(by, match))
    return match


def _begin(match: Match, deal_id: UUID, turn: list[Any]) -> OpenDeal:
    earlier = OpenDeal.objects.filter(match=match)
    earlier.exclude(match_version=match.version).delete()
    if earlier.update(is_closed=True) >= MAX_OPENINGS:
        detail = _("One deal can be opened to phones at most %(most)d times. Enter it on the tablet.")
        raise Conflict(detail % {"most": MAX_OPENINGS}, code="too_many_openings")
    return OpenDeal(id=deal_id, match=match, turn=turn)


def _closed() -> Conflict:
    return Conflict(_("That deal has already been saved or cancelled."), code="deal_closed")


def _check_seat(seat: str, seats: Mapping[str, str], field: str) -> None:
    if seat not in seats:
        raise Refusal(_("Nobody has that seat in this deal."), code="no_such_seat", field=field)


def _check_win(win: Document, seats: Mapping[str, str]) -> None:
    for role in ("winner", "discarder"):
        if win[role]:
            _check_seat(win[role], seats, role)
    with engine_refusals():
        Deal.from_document({**win, "outcome": win["outcome"] or Outcome.TSUMO})


def _check_hand(hand: Document, seat: Seat, winner: Seat, match: Match) -> None:
    """Refuses a hand that neither a tsumo nor a ron allows, since the table may yet change which it was."""
    if "tiles" in hand:
        Tiles.from_document(hand["tiles"], seat)
    rules = load_frozen(match.frozen_rules_id).rules
    discarder = Seat.SOUTH if winner is Seat.EAST else Seat.EAST
    alone = {"winner": winner, "hands": {winner: {"fan": rules.settings.min_fan}, seat: hand}}
    errors = []
    for outcome in ({"outcome": Outcome.TSUMO}, {"outcome": Outcome.RON, "discarder": discarder}):
        try:
            score_deal(Deal.from_document(alone | outcome), rules, progress_of(match).round_wind)
        except IllegalDealError as error:
            if error.code in _UNFINISHED:
                return
            errors.append(error)
        else:
            return
    raise errors[0]
