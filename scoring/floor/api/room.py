from datetime import date
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.serializers import read_query
from parlour.club.selectors import club_day
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow
from parlour.members.actors import actor_of
from scoring.api.match_responses import summary_documents
from scoring.api.match_serializers import MatchSummarySerializer

from .. import selectors
from ..access import sees_the_floor
from ..boards import wall_boards
from ..serializers import BoardSerializer, FloorSerializer, LeaderSerializer, NightQuery


class FloorView(APIView):
    """Every table, with its open match. Only staff are told when its tablet was last heard from."""

    permission_classes = [allow(sees_the_floor)]

    @extend_schema(responses=FloorSerializer)
    def get(self, request: Request) -> Response:
        now, places, is_staff = timezone.now(), selectors.floor_tables(), actor_of(request).is_staff
        matches = [place.match for place in places if place.match]
        summaries = dict(zip(matches, summary_documents(matches), strict=True))
        tables = [
            {
                "id": place.table.pk,
                "name": place.table.name,
                "state": place.state_at(now),
                "match": place.match and summaries[place.match],
                "changed_at": place.match and place.match.updated_at,
                "tablet_seen_at": place.tablet_seen_at if is_staff else None,
            }
            for place in places
        ]
        return Response({"server_time": now, "date": club_day(now), "tables": tables})


class FloorEventsView(EventsView):
    """Server-sent events, one whenever any match begins or changes."""

    permission_classes = [allow(sees_the_floor)]

    def feed(self, request: Request) -> Feed:
        return Feed("match:*")


class FloorList(ListAPIView[Any]):
    permission_classes = [allow(sees_the_floor)]

    @property
    def night(self) -> date:
        night: date = read_query(NightQuery, self.request).get("date") or club_day()
        return night


@extend_schema(parameters=[NightQuery])
class ResultsView(FloorList):
    """The finished matches that began on a club night, the last to end first."""

    serializer_class = MatchSummarySerializer

    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(selectors.results_of(self.night)) or []
        return self.get_paginated_response(summary_documents(page))


@extend_schema(parameters=[NightQuery])
class LeadersView(FloorList):
    """Everyone with a result on a club night, by what they won or lost in all."""

    serializer_class = LeaderSerializer

    def get_queryset(self) -> Any:
        return [] if getattr(self, "swagger_fake_view", False) else selectors.leaders_of(self.night)


class BoardsView(FloorList):
    """The rankings that a wall display takes turns to show, worded in the request's language."""

    serializer_class = BoardSerializer

    def get_queryset(self) -> Any:
        return [] if getattr(self, "swagger_fake_view", False) else wall_boards()
