"""Ratings, a player's statistics and the club's records. All are for members."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.conditional import conditional
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, member
from parlour.members.models import Player
from parlour.members.players import names_version

from ..identity import person_of
from ..ratings.rebuild import RATINGS_TOPIC
from ..ratings.selectors import published_run_id, rating_list
from ..statistics.period_form import PeriodForm
from ..statistics.players import statistics_of
from ..statistics.records import club_records
from .fields import FigureField, NamedPlayerSerializer
from .periods import PERIOD_PARAMETERS


class RatedSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    player = NamedPlayerSerializer(source="rating.player")
    rating = serializers.IntegerField(source="rating.value", help_text="1000 + 20 × (mu − 3 sigma).")
    mu = serializers.FloatField(source="rating.mu")
    sigma = serializers.FloatField(source="rating.sigma")
    matches = serializers.IntegerField(source="rating.matches")
    provisional = serializers.BooleanField(source="is_provisional")


class FeatSerializer(serializers.Serializer[Any]):
    player = NamedPlayerSerializer()
    date = serializers.DateField(source="day")
    match = serializers.UUIDField(source="match_id")


class BestHandSerializer(FeatSerializer):
    score = serializers.IntegerField()
    points = serializers.IntegerField()
    fan = serializers.IntegerField()
    yaku = serializers.ListField(child=serializers.CharField())


class DealerRunSerializer(FeatSerializer):
    deals = serializers.IntegerField()


class RareYakuSerializer(FeatSerializer):
    key = serializers.CharField()
    name = serializers.CharField()
    times = serializers.IntegerField()


class RecordsSerializer(serializers.Serializer[Any]):
    best_hands = BestHandSerializer(many=True)
    dealer_runs = DealerRunSerializer(many=True)
    rarest_yaku = RareYakuSerializer(many=True)


class RivalrySerializer(serializers.Serializer[Any]):
    opponent = NamedPlayerSerializer()
    ahead = serializers.IntegerField()
    level = serializers.IntegerField()
    behind = serializers.IntegerField()
    net = FigureField(help_text="What the player won or lost in the matches that they shared.")
    opponent_net = FigureField()


class PlacesSerializer(serializers.Serializer[Any]):
    size = serializers.IntegerField()
    times = serializers.ListField(child=serializers.IntegerField(), help_text="First to last.")
    average = FigureField()


class StatisticsSerializer(serializers.Serializer[Any]):
    rating = serializers.IntegerField(source="rating.value", allow_null=True)
    rating_curve = serializers.ListField(
        source="rating.curve",
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="After each match.",
    )
    matches = serializers.IntegerField()
    net = FigureField()
    places = serializers.ListField(child=serializers.IntegerField(), help_text="First to fourth, at fours.")
    average_place = FigureField(allow_null=True)
    deals = serializers.IntegerField(help_text="Those that they sat in.")
    typed_deals = serializers.IntegerField(
        help_text="Those of them that name no winner, and so are in no rate."
    )
    places_by_size = PlacesSerializer(many=True)
    win_rate = FigureField(allow_null=True, help_text="Of their deals, from 0 to 1.")
    self_draw_rate = FigureField(allow_null=True, help_text="Of their wins.")
    deal_in_rate = FigureField(allow_null=True, help_text="Of their deals.")
    dealer_run = serializers.IntegerField(help_text="The most deals running as dealer.")
    best_hands = BestHandSerializer(many=True)
    head_to_head = RivalrySerializer(many=True)


class RatingsView(ListAPIView[Any]):
    """The best first. They follow a change to history after a moment, unlike standings."""

    permission_classes = [allow(member)]
    serializer_class = RatedSerializer

    @conditional(lambda view, request: (published_run_id(), names_version()))
    def get(self, request: Request) -> Response:
        return super().get(request)

    def get_queryset(self) -> Any:
        return [] if getattr(self, "swagger_fake_view", False) else rating_list()


class RatingsEventsView(EventsView):
    """Server-sent events, one whenever ratings have been recomputed."""

    permission_classes = [allow(member)]

    def feed(self, request: Request) -> Feed:
        return Feed(RATINGS_TOPIC)


class StatisticsView(APIView):
    permission_classes = [allow(member)]

    @extend_schema(parameters=PERIOD_PARAMETERS, responses=StatisticsSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Over a player's finished matches, friendlies too. The rating is always today's."""
        person = person_of(get_object_or_404(Player, pk=pk))
        period = PeriodForm(request.query_params).period()
        return Response(StatisticsSerializer(statistics_of(person.pk, period)).data)


class RecordsView(APIView):
    permission_classes = [allow(member)]

    @extend_schema(parameters=PERIOD_PARAMETERS, responses=RecordsSerializer)
    def get(self, request: Request) -> Response:
        """The club's best hands, longest runs as dealer and rarest yaku."""
        return Response(RecordsSerializer(club_records(PeriodForm(request.query_params).period())).data)
