from dataclasses import replace
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.idempotency import idempotent
from parlour.api.serializers import (
    ClientIdSerializer,
    IdField,
    StrictSerializer,
)
from parlour.core.rates import Rate
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, member, signed_in_account
from parlour.members.actors import actor_of
from parlour.members.api.players import PlayerSerializer
from parlour.members.models import Player
from scoring.leagues.models import Season
from scoring.matches.starting import MAX_MINUTES
from scoring.seating.plans import MAX_PLAYERS, MAX_ROUNDS, mixed_rounds
from scoring.seating.rounds import TABLE_SIZE, count_repeats, seated
from scoring.tables.models import Table

from . import services
from .access import runs_nights, sees_nights
from .models import MAX_NAME_LENGTH, Method, Night, Round, Sitting
from .selectors import Plan, nights_in_full
from .warnings import warnings_for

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


class SittingSerializer(serializers.ModelSerializer[Sitting]):
    players = PlayerSerializer(many=True, read_only=True, help_text="East first.")

    class Meta:
        model = Sitting
        fields = read_only_fields = ("number", "table", "players", "match")


class RoundSerializer(serializers.ModelSerializer[Round]):
    sittings = SittingSerializer(many=True, read_only=True)
    sitting_out = PlayerSerializer(source="resting", many=True, read_only=True)

    class Meta:
        model = Round
        fields = read_only_fields = ("number", "started_at", "sittings", "sitting_out")


class NightSerializer(serializers.ModelSerializer[Night]):
    rounds = RoundSerializer(many=True, read_only=True)
    players = serializers.PrimaryKeyRelatedField[Player](
        source="people", many=True, read_only=True, pk_field=serializers.UUIDField()
    )
    repeats = serializers.SerializerMethodField()
    warnings = serializers.SerializerMethodField(help_text="Who is playing elsewhere, or is not admitted.")

    class Meta:
        model = Night
        fields = read_only_fields = (
            *("id", "version", "name", "created_at", "season", "method", "minutes"),
            *("players", "tables", "round_count", "rounds", "repeats", "warnings"),
        )

    def get_repeats(self, night: Night) -> int:
        return Plan(night).repeats

    def get_warnings(self, night: Night) -> list[str]:
        return warnings_for(night)


class ArrangementSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    players = serializers.ListField(
        child=serializers.PrimaryKeyRelatedField(queryset=Player.objects.all(), pk_field=IdField()),
        help_text="Who is here.",
    )
    round_count = serializers.IntegerField(min_value=1, max_value=MAX_ROUNDS)
    tables = serializers.ListField(
        child=serializers.PrimaryKeyRelatedField(queryset=Table.objects.all(), pk_field=IdField()),
        required=False,
        help_text="With none, starting a round starts no match.",
    )
    season = serializers.PrimaryKeyRelatedField(
        queryset=Season.objects.all(), pk_field=IdField(), required=False, allow_null=True
    )
    method = serializers.ChoiceField(Method.values, required=False)
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_MINUTES, required=False, allow_null=True)

    def validate_tables(self, tables: list[Table]) -> list[Table]:
        return list(dict.fromkeys(tables))


class NightVersionSerializer(StrictSerializer):
    version = serializers.IntegerField(min_value=0, max_value=2**31 - 1, help_text="The one last seen.")


class NewNightSerializer(ArrangementSerializer, ClientIdSerializer):
    pass


class StartRoundSerializer(NightVersionSerializer, ClientIdSerializer):
    pass


class ReplanSerializer(ArrangementSerializer, NightVersionSerializer):
    pass


class NightViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Night]):
    """Club nights and tournaments, the newest first."""

    queryset = nights_in_full()
    serializer_class = NightSerializer
    permission_classes = [allow(sees_nights, write=runs_nights)]
    lookup_value_converter = "uuid"

    @extend_schema(request=NewNightSerializer, responses={201: NightSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Draws the rounds. By standings, it draws only the next one."""
        asked = NewNightSerializer.read(request)
        night = services.plan_night(night_id=asked.pop("id", None), arrangement=services.Arrangement(**asked))
        return Response(NightSerializer(night).data, status.HTTP_201_CREATED)

    @extend_schema(request=ReplanSerializer)
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """Draws the rounds that have not started again, after any changes.

        By standings, a change draws nothing while the last round is being played. No change draws at once.
        """
        night, changes = self.get_object(), ReplanSerializer.read(request, partial=True)
        version = changes.pop("version", night.version)
        arrangement = replace(services.Arrangement.of(night), **changes)
        night = services.replan_night(
            night=night, version=version, arrangement=arrangement, draw_now=not changes
        )
        return Response(NightSerializer(night).data)

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Its matches stay on record."""
        services.delete_night(night=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=StartRoundSerializer, responses={201: NightSerializer})
    @action(detail=True, methods=["post"])
    @idempotent
    def start(self, request: Request, pk: UUID) -> Response:
        """Starts the next round's match at every table, or at none."""
        version = StartRoundSerializer.read(request)["version"]
        night = services.start_round(night=self.get_object(), by=actor_of(request), version=version)
        return Response(NightSerializer(night).data, status.HTTP_201_CREATED)


class NightEventsView(EventsView):
    permission_classes = [allow(sees_nights)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        night = get_object_or_404(Night, pk=pk)
        return Feed(night.topic, night.version)
