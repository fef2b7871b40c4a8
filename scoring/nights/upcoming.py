"""What lies ahead of a member: the next night, and their seat in its next round."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, Min, OuterRef, Q, QuerySet
from django.utils import timezone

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
    if night.is_closed:
        return None
    plan = Plan(night)
    coming = plan.started[-1:] if plan.is_on_paper else [] if plan.awaits_draw else plan.upcoming[:1]
    places = places_by_player(night)[player_id]
    return next((place for place in places if place.sitting in plan.in_play or place.round in coming), None)


def next_seat(player_id: UUID) -> Place | None:
    """The player's `current_place` in a night that is being held today."""
    theirs = Night.players.through.objects.filter(Q(player=player_id) | Q(player__merged_into=player_id))
    nights = _tonights().filter(pk__in=theirs.values("night"))
    return next(filter(None, (current_place(night, player_id) for night in nights[:MOST_NIGHTS_A_DAY])), None)


def next_night(actor: Actor) -> Night | None:
    """Tonight's night until it is over, and otherwise the soonest that has a date."""
    for night in _tonights().filter(readable_by(actor))[:MOST_NIGHTS_A_DAY]:
        if not Plan(night).is_over:
            return night
    return _not_started(actor).filter(starts_at__gte=_today()[1]).first()


def awaited_night(actor: Actor) -> Night | None:
    """The next night, if the viewer waits for a place in it, or for a seat tonight."""
    if night := next_night(actor):
        sign_up, is_tonight = SignUp(night, actor.player_id), _tonights().filter(pk=night.pk).exists()
        if sign_up.waiting_number or (sign_up.has_place and is_tonight):
            return night
    return None


def nights_under_way() -> list[Night]:
    """Tonight's nights that have begun or are due, and are not over. On paper, only staff know that."""
    plans = map(Plan, _tonights())
    due = (
        plan
        for plan in plans
        if plan.started or (plan.night.starts_at or plan.night.created_at) <= timezone.now()
    )
    return [plan.night for plan in due if plan.is_on_paper or not plan.is_over]


def coming_nights(actor: Actor) -> list[Night]:
    """The nights that are dated today or later and have not started, the soonest first."""
    return list(_not_started(actor).filter(starts_at__gte=_today()[0])[:NIGHTS_SHOWN])


def earlier_nights(actor: Actor) -> list[Night]:
    """The latest nights that were played, for their standings and winners."""
    nights = Night.objects.filter(readable_by(actor)).annotate(held_at=Min("rounds__started_at"))
    return list(nights.filter(held_at__isnull=False).order_by("-held_at", "id")[:NIGHTS_SHOWN])


def _not_started(actor: Actor) -> QuerySet[Night]:
    started = Round.objects.exclude(started_at=None).values("night")
    nights = nights_in_full().filter(readable_by(actor), is_closed=False).exclude(pk__in=started)
    return nights.order_by("starts_at", "id")


def _today() -> tuple[datetime, datetime]:
    club = current_club()
    return club.span_of(club.day_of())


def _tonights() -> QuerySet[Night]:
    """A night without a date is held on the day that it was made. Any night is, when a round starts."""
    start, end = _today()
    has_started_a_round = Exists(Round.objects.filter(night=OuterRef("pk"), started_at__gte=start))
    is_dated = Q(starts_at__gte=start, starts_at__lt=end)
    is_held = is_dated | Q(starts_at=None, created_at__gte=start) | Q(has_started_a_round)
    return nights_in_full().filter(is_held, is_closed=False)
