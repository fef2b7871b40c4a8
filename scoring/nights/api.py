from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_200_OK, HTTP_201_CREATED, HTTP_204_NO_CONTENT
from rest_framework.views import APIView

from parlour.api.conditional import conditional
from parlour.api.idempotency import idempotent
from parlour.api.serializers import StrictSerializer
from parlour.core.errors import Conflict
from parlour.core.rates import Rate
from parlour.core.versions import StaleVersion
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, anyone, member, require, signed_in_account
from parlour.members.actors import actor_of
from parlour.members.models import Player
from parlour.members.players import player_of
from scoring.leagues.identity import person_of
from scoring.seating.plans import MAX_PLAYERS, MAX_ROUNDS, mixed_rounds
from scoring.seating.rounds import TABLE_SIZE, count_repeats, seated

from . import clock, finals, ics, services, sign_ups
from .access import readable_night, runs_nights, sees_nights
from .arrangements import Arrangement
from .changes import board_topic
from .models import Night
from .selectors import nights_in_full
from .serializers import (
    ClockChangeSerializer,
    CutSerializer,
    FinalistSerializer,
    MoreTimeSerializer,
    NewNightSerializer,
    NightSerializer,
    NightStandingSerializer,
    PodiumSerializer,
    ReplanSerializer,
    RoomClockSerializer,
    RoundSwapSerializer,
    SignUpSerializer,
    StartRoundSerializer,
)
from .standings import night_standings, podium_of, standings_version
from .swaps import swap_players

DRAWS = Rate("draws", per_minute=120)


class SeatingRequestSerializer(StrictSerializer):
    players = serializers.IntegerField(min_value=TABLE_SIZE, max_value=MAX_PLAYERS)
    rounds = serializers.IntegerField(min_value=1, max_value=MAX_ROUNDS)
    seed = serializers.IntegerField(min_value=0, max_value=2**32, default=0)


class SeatingSerializer(serializers.Serializer[Any]):
    rounds = serializers.ListField(
        child=serializers.ListField(child=serializers.ListField(child=serializers.IntegerField())),
        help_text="Each round's tables, East first.",
    )
    sitting_out = serializers.ListField(child=serializers.ListField(child=serializers.IntegerField()))
    repeats = serializers.IntegerField(help_text="Meetings of two players after their first.")


class SeatingView(APIView):
    permission_classes = [allow(member)]

    @extend_schema(request=SeatingRequestSerializer, responses=SeatingSerializer)
    def post(self, request: Request) -> Response:
        """Rounds for players numbered from 0, with as few repeats as can be found. Stores nothing."""
        asked = SeatingRequestSerializer.read(request)
        DRAWS.count(str(signed_in_account(request).pk))
        players = range(asked["players"])
        rounds = mixed_rounds(players, asked["rounds"], seed=asked["seed"])
        sitting_out = [sorted(set(players).difference(seated(tables))) for tables in rounds]
        return Response({"rounds": rounds, "sitting_out": sitting_out, "repeats": count_repeats(rounds)})


class NightViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Night]):
    """Club nights and tournaments, the newest first. Anyone may read one of a public league."""

    queryset = nights_in_full()
    serializer_class = NightSerializer
    lookup_value_converter = "uuid"
    permission_classes = [allow(anyone, write=runs_nights)]

    def get_object(self) -> Night:
        return self._night

    @cached_property
    def _night(self) -> Night:
        """Loaded once a request, since a conditional read needs it for both its tag and its answer."""
        return readable_night(actor_of(self.request), self.kwargs["pk"], self.get_queryset())

    def list(self, request: Request) -> Response:
        require(actor_of(request), sees_nights(actor_of(request)))
        return super().list(request)

    def shown(self, night: Night, status: int = HTTP_200_OK) -> Response:
        return Response(self.get_serializer(self.get_queryset().get(pk=night.pk)).data, status)

    def listed(self, rows: Any, shape: type[serializers.Serializer[Any]]) -> Response:
        return self.get_paginated_response(shape(self.paginate_queryset(rows), many=True).data)

    @extend_schema(request=NewNightSerializer, responses={201: NightSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Draws the rounds, or by standings only the next. With no `players`, it only opens the sign-up."""
        asked = NewNightSerializer.read(request)
        night_id, draw_later = (
            asked.pop("id", None),
            bool(asked.get("starts_at") and not asked.get("players")),
        )
        night = services.plan_night(
            night_id=night_id, arrangement=Arrangement(**asked), draw_later=draw_later
        )
        return self.shown(night, HTTP_201_CREATED)

    @extend_schema(request=ReplanSerializer)
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """Draws the rounds that have not started again, if the changes call for it. No change draws at once.

        By standings, a change draws nothing while the last round is being played. A dated night with no
        rounds is drawn only if `players` is sent. A sign-up makes `version` stale only for `players`.
        """
        night, changes = self.get_object(), ReplanSerializer.read(request, partial=True)
        version = changes.pop("version", night.version)
        if "players" in changes and version != night.version:
            raise StaleVersion(night.version)
        arrangement = replace(Arrangement.of(night), **changes)
        draw_later = bool(changes and arrangement.starts_at and "players" not in changes)
        services.replan_night(
            night=night, version=version, arrangement=arrangement, draw_now=not changes, draw_later=draw_later
        )
        return self.shown(night)

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Its matches stay on record."""
        services.delete_night(night=self.get_object())
        return Response(status=HTTP_204_NO_CONTENT)

    @extend_schema(request=StartRoundSerializer, responses={201: NightSerializer})
    @action(detail=True, methods=["post"])
    @idempotent
    def start(self, request: Request, pk: UUID) -> Response:
        """Starts the next round's match at every table, or at none."""
        version = StartRoundSerializer.read(request)["version"]
        night = services.start_round(night=self.get_object(), by=actor_of(request), version=version)
        return self.shown(night, HTTP_201_CREATED)

    @extend_schema(request=SignUpSerializer)
    @action(detail=True, methods=["post"], url_path="sign-up", permission_classes=[allow(member)])
    @idempotent
    def sign_up(self, request: Request, pk: UUID) -> Response:
        """Takes a place or joins the waiting list. Once a round has started, it is 409 `sign_up_closed`."""
        sign_ups.sign_up(night=(night := self.get_object()), player=_signing_player(request))
        return self.shown(night)

    @extend_schema(request=SignUpSerializer)
    @action(detail=True, methods=["post"], permission_classes=[allow(member)])
    @idempotent
    def withdraw(self, request: Request, pk: UUID) -> Response:
        """Gives up a sign-up. The waiting list moves up."""
        sign_ups.withdraw(night=(night := self.get_object()), player=_signing_player(request))
        return self.shown(night)

    @extend_schema(request=RoundSwapSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def swap(self, request: Request, pk: UUID) -> Response:
        """Exchanges two players in a round that has not started. See `repeated_meetings` for the effect."""
        night, asked = self.get_object(), RoundSwapSerializer.read(request)
        first, second = asked["players"]
        swap_players(
            night=night, version=asked["version"], round_number=asked["round"], first=first, second=second
        )
        return self.shown(night)

    @extend_schema(request=ClockChangeSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def pause(self, request: Request, pk: UUID) -> Response:
        """Stops the room's clock. Until it is resumed, each of the round's matches has no `ends_at`."""
        return self._change_clock(clock.pause_clock, ClockChangeSerializer.read(request))

    @extend_schema(request=ClockChangeSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def resume(self, request: Request, pk: UUID) -> Response:
        """Gives the room and each match the time that they had left."""
        return self._change_clock(clock.resume_clock, ClockChangeSerializer.read(request))

    @extend_schema(request=MoreTimeSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def extend(self, request: Request, pk: UUID) -> Response:
        """Adds time for every table that is still playing."""
        return self._change_clock(clock.add_time, MoreTimeSerializer.read(request))

    def _change_clock(self, change: Callable[..., None], asked: dict[str, Any]) -> Response:
        asked.pop("id", None)
        change(night=(night := self.get_object()), by=actor_of(self.request), **asked)
        return self.shown(night)

    @extend_schema(responses=RoomClockSerializer(many=True))
    @action(detail=False, permission_classes=[allow(sees_nights)])
    def clocks(self, request: Request) -> Response:
        """The clocks of the rounds that are being played tonight."""
        return self.listed(clock.room_clocks(), RoomClockSerializer)

    @extend_schema(request=CutSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def cut(self, request: Request, pk: UUID) -> Response:
        """Seeds a final from the night's standings, in place of the rounds to come."""
        night, asked = self.get_object(), CutSerializer.read(request)
        asked.pop("id", None)
        version, chosen = asked.pop("version"), asked.pop("chosen")
        finals.cut_night(night=night, version=version, cut=finals.Cut(**asked), chosen=chosen)
        return self.shown(night)

    @extend_schema(request=None, responses={204: None})
    @cut.mapping.delete
    def undo_cut(self, request: Request, pk: UUID) -> Response:
        """Deletes a final that has not started."""
        finals.undo_cut(night=self.get_object())
        return Response(status=HTTP_204_NO_CONTENT)

    @extend_schema(request=FinalistSerializer)
    @action(detail=True, methods=["post"], url_path="withdraw-finalist")
    @idempotent
    def withdraw_finalist(self, request: Request, pk: UUID) -> Response:
        """The next in the standings moves up, and the final is seeded again."""
        night, asked = self.get_object(), FinalistSerializer.read(request)
        asked.pop("id", None)
        finals.withdraw_finalist(night=night, **asked)
        return self.shown(night)

    @extend_schema(responses=NightStandingSerializer(many=True))
    @action(detail=True)
    @conditional(lambda view, request, pk: standings_version(view.get_object()))
    def standings(self, request: Request, pk: UUID) -> Response:
        """From the night's finished matches alone."""
        return self.listed(night_standings(self.get_object()), NightStandingSerializer)

    @extend_schema(responses=PodiumSerializer)
    @action(detail=True)
    def podium(self, request: Request, pk: UUID) -> Response:
        """The prize list and the best hand. Until the last result is in, it is 409 `results_awaited`."""
        night = self.get_object()
        if podium := podium_of(night, night_standings(night)):
            return Response(PodiumSerializer(podium).data)
        raise Conflict(_("The night's results are not all in."), code="results_awaited")

    @extend_schema(responses={(200, ics.CONTENT_TYPE): OpenApiTypes.STR})
    @action(detail=True)
    def calendar(self, request: Request, pk: UUID) -> HttpResponse:
        """The night as an iCalendar file."""
        return ics.calendar_response(request, self.get_object())


def _signing_player(request: Request) -> Player:
    actor, named = actor_of(request), SignUpSerializer.read(request).get("player")
    if named is None:
        return player_of(signed_in_account(request))
    require(actor, runs_nights(actor) or named.pk == actor.player_id)
    return person_of(named)


class NightEventsView(EventsView):
    permission_classes = [allow(anyone)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        night = readable_night(actor_of(request), pk, Night.objects.all())
        return Feed(night.topic, night.version)


class StandingsEventsView(EventsView):
    """Server-sent events, one whenever the night or its standings may have changed."""

    permission_classes = [allow(anyone)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        return Feed(board_topic(readable_night(actor_of(request), pk, Night.objects.all()).pk))
