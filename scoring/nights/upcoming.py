"""What lies ahead of a member: the next night, and their seat in its next round."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, Min, OuterRef, Q

from parlour.club.selectors import current_club
from parlour.members.actors import Actor

from .access import readable_by
from .models import Night, Round, Sitting
from .selectors import Plan, nights_in_full

# Several nights of one day may be over already. Only so many are looked at.
MOST_NIGHTS_A_DAY = 5
NIGHTS_SHOWN = 20


@dataclass(frozen=True)
class SignUp:
    """Where one viewer stands with a night. Someone who is no player has no `player_id`."""

    night: Night
    player_id: UUID | None

    @property
    def is_open(self) -> bool:
        return Plan(self.night).takes_sign_ups

    @property
    def has_place(self) -> bool:
        return any(person.pk == self.player_id for person in self.night.people)

    @property
    def waiting_number(self) -> int | None:
        numbered = enumerate(self.night.waiting, start=1)
        return next((number for number, person in numbered if person.pk == self.player_id), None)

    @property
    def is_full(self) -> bool:
        return bool(self.night.places and len(self.night.people) >= self.night.places)


@dataclass(frozen=True)
class Place:
    """Where a player is in one round. Without a sitting, they sit out."""

    round: Round
    sitting: Sitting | None = None
    position: int = 0


def places_by_player(night: Night) -> defaultdict[UUID | None, list[Place]]:
    """Each player's place in every round that they are in."""
    places: defaultdict[UUID | None, list[Place]] = defaultdict(list)
    for round_ in night.rounds.all():
        for sitting in round_.sittings.all():
            for position, player in enumerate(sitting.players):
                places[player.pk].append(Place(round_, sitting, position))
        for player in round_.resting:
            places[player.pk].append(Place(round_))
    return places


def current_place(night: Night, player_id: UUID | None) -> Place | None:
    """Where the player is playing now, or else their place in the next round."""
    plan = Plan(night)
    coming = plan.started[-1:] if plan.is_on_paper else [] if plan.awaits_draw else plan.upcoming[:1]
    places = places_by_player(night)[player_id]
    return next((place for place in places if place.sitting in plan.in_play or place.round in coming), None)


def next_seat(player_id: UUID) -> Place | None:
    """The player's `current_place` in a night that is being held today."""
    theirs = Night.players.through.objects.filter(Q(player=player_id) | Q(player__merged_into=player_id))
    nights = nights_in_full().filter(_held_between(*_today()), pk__in=theirs.values("night"))
    return next(filter(None, (current_place(night, player_id) for night in nights[:MOST_NIGHTS_A_DAY])), None)


def next_night(actor: Actor) -> Night | None:
    """Tonight's night until it is over, and otherwise the soonest that has a date."""
    start, end = _today()
    nights = nights_in_full().filter(readable_by(actor))
    for night in nights.filter(_held_between(start, end))[:MOST_NIGHTS_A_DAY]:
        if not Plan(night).is_over:
            return night
    return nights.filter(starts_at__gte=end).order_by("starts_at", "id").first()


def coming_nights(actor: Actor) -> list[Night]:
    """The nights that are dated today or later and have not started, the soonest first."""
    nights = nights_in_full().filter(readable_by(actor), starts_at__gte=_today()[0])
    nights = nights.exclude(pk__in=Round.objects.exclude(started_at=None).values("night"))
    return list(nights.order_by("starts_at", "id")[:NIGHTS_SHOWN])


def earlier_nights(actor: Actor) -> list[Night]:
    """The latest nights that were played, for their standings and winners."""
    nights = Night.objects.filter(readable_by(actor)).annotate(held_at=Min("rounds__started_at"))
    return list(nights.filter(held_at__isnull=False).order_by("-held_at", "id")[:NIGHTS_SHOWN])


def _today() -> tuple[datetime, datetime]:
    club = current_club()
    return club.span_of(club.day_of())


def _held_between(start: datetime, end: datetime) -> Q:
    """A night without a date is held on the day that it was made. Any night is, when a round starts."""
    has_started_a_round = Exists(Round.objects.filter(night=OuterRef("pk"), started_at__gte=start))
    is_dated = Q(starts_at__gte=start, starts_at__lt=end)
    return is_dated | Q(starts_at=None, created_at__gte=start) | Q(has_started_a_round)
