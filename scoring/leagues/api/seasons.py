from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.conditional import conditional
from parlour.api.idempotency import idempotent
from parlour.api.serializers import (
    ClientIdSerializer,
    read_query,
    validated_by,
)
from parlour.club.selectors import club_day
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, anyone, member_or_tablet
from parlour.members.actors import actor_of
from parlour.members.players import names_version
from scoring.core.seats import MAX_PLAYERS
from scoring.tables.selectors import find_table

from ..access import readable_season, readable_seasons
from ..changes import season_topic
from ..models import Season
from ..seasons import services
from ..seasons.admission import Candidate, admitting_seasons
from ..standings.chart import season_chart
from ..standings.selectors import standings, team_standings
from .base import LeagueResource
from .season_serializers import (
    NewSeasonSerializer,
    SeasonChangeSerializer,
    SeasonChartSerializer,
    SeasonSerializer,
    StandingSerializer,
    TeamStandingSerializer,
)


class SeasonQuery(serializers.Serializer[Any]):
    league = serializers.UUIDField(required=False)
    open = serializers.BooleanField(source="closed_at__isnull", required=False, allow_null=True)


class CandidateQuery(serializers.Serializer[Any]):
    players = serializers.CharField(required=False, allow_blank=True, help_text="Up to six ids, with commas.")
    table = serializers.UUIDField(required=False)

    def validate_players(self, text: str) -> Any:
        ids = serializers.ListField(child=serializers.UUIDField(), max_length=MAX_PLAYERS)
        return validated_by(ids, [each for each in text.split(",") if each])


def _standings_version(view: Any, request: Request, pk: UUID) -> object:
    return readable_season(actor_of(request), pk).standings_token, names_version()


@extend_schema_view(list=extend_schema(parameters=[SeasonQuery]))
class SeasonViewSet(LeagueResource[Season]):
    """Open seasons first, then the newest. Without a token, those of public leagues."""

    serializer_class = SeasonSerializer
    query = SeasonQuery

    def get_queryset(self) -> QuerySet[Season]:
        return readable_seasons(self.actor).prefetch_related("roster")

    @extend_schema(request=NewSeasonSerializer, responses={201: SeasonSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        return self.shown(services.add_season(**NewSeasonSerializer.read(request)), is_new=True)

    @extend_schema(request=SeasonChangeSerializer)
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """The standings follow at once. Matches that it already holds stay in it."""
        season = self.get_object()
        settings = SeasonChangeSerializer.read(request, partial=True)
        return self.shown(services.update_season(season_id=season.pk, **settings))

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Only a season that nothing refers to yet."""
        services.delete_season(season_id=self.get_object().pk)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=ClientIdSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def close(self, request: Request, pk: UUID) -> Response:
        """From now on, whatever would change its standings is 409 `season_closed`."""
        ClientIdSerializer.read(request)
        return self.shown(services.close_season(season_id=self.get_object().pk))

    @extend_schema(request=ClientIdSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def reopen(self, request: Request, pk: UUID) -> Response:
        """Matches that ended while it was closed now count."""
        ClientIdSerializer.read(request)
        return self.shown(services.reopen_season(season_id=self.get_object().pk))

    @extend_schema(responses=StandingSerializer(many=True))
    @action(detail=True)
    @conditional(_standings_version)
    def standings(self, request: Request, pk: UUID) -> Response:
        """Finished matches only. Tied places share their rank points equally."""
        return self.listed(standings(readable_season(self.actor, pk)), StandingSerializer)

    @extend_schema(responses=TeamStandingSerializer(many=True))
    @action(detail=True, url_path="team-standings")
    @conditional(_standings_version)
    def team_standings(self, request: Request, pk: UUID) -> Response:
        """Each team has what its players earned while they were in it."""
        return self.listed(team_standings(readable_season(self.actor, pk)), TeamStandingSerializer)

    @extend_schema(responses=SeasonChartSerializer)
    @action(detail=True)
    @conditional(_standings_version)
    def chart(self, request: Request, pk: UUID) -> Response:
        """The leaders' points, night by night."""
        season = readable_season(self.actor, pk)
        chart = season_chart(season, standings(season))
        return Response(SeasonChartSerializer(chart).data)

    @extend_schema(parameters=[CandidateQuery], responses=SeasonSerializer(many=True))
    @action(detail=False, permission_classes=[allow(member_or_tablet)])
    def admitting(self, request: Request) -> Response:
        """The open seasons that would admit a match begun now. If there is just one, the match joins it."""
        query = read_query(CandidateQuery, request)
        ruleset_id = find_table(query["table"]).ruleset_id if "table" in query else None
        candidate = Candidate(day=club_day(), players=query.get("players", ()), ruleset_id=ruleset_id)
        return self.listed(admitting_seasons(candidate), SeasonSerializer)


class SeasonEventsView(EventsView):
    """Server-sent events, one whenever the season's standings may have changed."""

    permission_classes = [allow(anyone)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        return Feed(season_topic(readable_season(actor_of(request), pk).pk))
