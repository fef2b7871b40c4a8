from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, TypedDict
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from parlour.members.actors import Actor
from scoring.core.seats import SEATS
from scoring.engine.tiles.hand import COPIES, Tiles
from scoring.engine.tiles.notation import KINDS, NAMES, Tile
from scoring.ledger.entry import Kind
from scoring.matches.models import Match
from scoring.matches.projection import progress_of, seating_of

from .models import OpenDeal, SeatClaim


class SharedHand(TypedDict):
    hand: Mapping[str, Any]
    done: bool
    from_phone: bool
    revision: int


class Clash(TypedDict):
    """More copies of a tile than a set has."""

    tile: str
    seats: list[str]


def claims_in(match_id: UUID) -> QuerySet[SeatClaim]:
    return SeatClaim.objects.filter(match=match_id, is_released=False)


def claim_of(actor: Actor, match_id: UUID) -> SeatClaim | None:
    return claims_in(match_id).filter(phone=actor.phone).first() if actor.phone else None


def seats_in(match: Match) -> dict[str, str]:
    """The players' ids, by their winds in the deal being played."""
    return {seat.value: player for seat, player in seating_of(match).seats(progress_of(match)).items()}


def open_deal_of(match: Match) -> OpenDeal | None:
    """Any later entry ends it, except one that only changes the clock."""
    later = match.entries.filter(version__gt=OuterRef("match_version"))
    ending = later.exclude(kind__in=[Kind.EXTEND, Kind.CLOCK])
    return OpenDeal.objects.filter(~Exists(ending), match=match, is_closed=False).first()


def clashes_in(hands: Mapping[str, SharedHand]) -> list[Clash]:
    """Such hands are all stored, since only their players can tell which is wrong."""
    holders: defaultdict[Tile, Counter[str]] = defaultdict(Counter)
    for seat in SEATS:
        if seat in hands and (tiles := hands[seat]["hand"].get("tiles")):
            for tile in Tiles.from_document(tiles, seat).every_tile:
                holders[tile][seat.value] += 1
    return [
        {"tile": NAMES[tile], "seats": list(copies)}
        for tile, copies in sorted(holders.items())
        if copies.total() > (COPIES if tile in KINDS else 1)
    ]
