"""The routes that every ranked puzzle has."""

from datetime import date
from typing import Any

from django.db.models import QuerySet
from django.urls import URLPattern, path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.conditional import conditional
from parlour.api.serializers import ClientIdField, StrictSerializer, read_query
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, member, signed_in_account
from parlour.members.api.players import PlayerSerializer
from parlour.members.players import names_version

from . import selectors
from .days import today
from .models import Day, Result
from .services import topic_of


class DayQuery(serializers.Serializer[Any]):
    date = serializers.DateField(default=today, help_text="Today, in the parlour's time zone, if left out.")


class MonthQuery(serializers.Serializer[Any]):
    date = serializers.DateField(default=today, help_text="Any day of the month. This month if left out.")


class NewTrySerializer(StrictSerializer):
    id = ClientIdField(source="try_id")


class RankedSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="Level players rank 1, 1, 3.")
    player = PlayerSerializer(source="person")


class PuzzleMonthSerializer(RankedSerializer):
    player = PlayerSerializer()
    points = serializers.IntegerField(source="sum")
    days = serializers.IntegerField(help_text="Closed days with a result.")


class PuzzleStandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(allow_null=True)
    players = serializers.IntegerField(help_text="How many have a result that day.")
    streak = serializers.IntegerField(help_text="Days running with a result, up to today or yesterday.")
    longest_streak = serializers.IntegerField()
    struck_days = serializers.ListField(
        child=serializers.DateField(),
        help_text="Up to a week back, the days on which staff struck a result of the caller's.",
    )


def _date_of(request: Request) -> date:
    on: date = read_query(DayQuery, request)["date"]
    return on


def _day_version(view: Any, request: Request) -> object:
    on = _date_of(request)
    return on, Day.objects.filter(date=on).values_list("ranking_token").first(), names_version()


def _month_version(view: Any, request: Request) -> object:
    on = _date_of(request)
    days = Day.objects.filter(date__year=on.year, date__month=on.month, is_frozen=True).order_by("date")
    return list(days.values_list("ranking_token")), names_version()


class PuzzleView(APIView):
    permission_classes = [allow(member)]
    puzzle = ""


@extend_schema(parameters=[DayQuery])
class RankingView(PuzzleView, generics.ListAPIView[Any]):
    """A day's ranking, by each member's best result. It is live until 01:00 the night after."""

    @conditional(_day_version)
    def get(self, request: Request) -> Response:
        return super().get(request)

    def get_queryset(self) -> QuerySet[Any]:
        if getattr(self, "swagger_fake_view", False):
            return Result.objects.none()
        return selectors.ranking(self.puzzle, _date_of(self.request))


class MonthView(PuzzleView, generics.GenericAPIView[Any]):
    """Each closed day gives 10, 9, … 1 points for its first ten places, and 1 for any other result."""

    @extend_schema(parameters=[MonthQuery], responses=PuzzleMonthSerializer(many=True))
    @conditional(_month_version)
    def get(self, request: Request) -> Response:
        rows = self.paginate_queryset(selectors.monthly_table(self.puzzle, _date_of(request))) or ()
        page = PuzzleMonthSerializer(selectors.with_players(list(rows)), many=True)
        return self.get_paginated_response(page.data)


class StandingView(PuzzleView):
    """The caller's own rank on a day, and their streak."""

    @extend_schema(parameters=[DayQuery], responses=PuzzleStandingSerializer)
    def get(self, request: Request) -> Response:
        standing = selectors.standing(self.puzzle, signed_in_account(request).player, _date_of(request))
        return Response(PuzzleStandingSerializer(standing).data)


class RankingEvents(PuzzleView, EventsView):
    """Tells of each change to the puzzle's rankings."""

    def feed(self, request: Request) -> Feed:
        return Feed(topic_of(self.puzzle))


def ranking_routes(puzzle: str, row: type[RankedSerializer]) -> list[URLPattern]:
    return [
        path("ranking/", RankingView.as_view(puzzle=puzzle, serializer_class=row)),
        path("ranking/events/", RankingEvents.as_view(puzzle=puzzle)),
        path("ranking/month/", MonthView.as_view(puzzle=puzzle)),
        path("ranking/me/", StandingView.as_view(puzzle=puzzle)),
    ]
