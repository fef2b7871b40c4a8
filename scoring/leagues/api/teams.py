from uuid import UUID, uuid4

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.serializers import (
    ClientIdField,
    IdField,
    SeenVersionSerializer,
    StrictSerializer,
)

from ..access import readable_seasons
from ..models import Team
from ..models.seasons import MAX_NAME_LENGTH
from ..seasons.teams import MAX_TEAM_SIZE, delete_team, save_team
from .base import LeagueResource, OfSeasonQuery
from .fields import PersonSerializer
from .season_serializers import TeamNameSerializer


class TeamFieldsSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    members = serializers.ListField(
        child=IdField(), max_length=MAX_TEAM_SIZE, required=False, help_text="They leave any other team."
    )
    claim_earlier = serializers.BooleanField(
        required=False, help_text="Also count the members' earlier results that belong to no team."
    )


class TeamChangeSerializer(TeamFieldsSerializer, SeenVersionSerializer):
    pass


class NewTeamSerializer(TeamFieldsSerializer):
    id = ClientIdField()
    season = IdField()


class TeamSerializer(TeamNameSerializer):
    season = serializers.UUIDField(source="season_id")
    version = serializers.IntegerField()
    members = PersonSerializer(many=True)


@extend_schema_view(list=extend_schema(parameters=[OfSeasonQuery]))
class TeamViewSet(LeagueResource[Team]):
    """A season's teams. Past results stay a team's when its members move."""

    serializer_class = TeamSerializer
    query = OfSeasonQuery

    def get_queryset(self) -> QuerySet[Team]:
        return Team.objects.filter(season__in=readable_seasons(self.actor)).select_related("season")

    @extend_schema(request=NewTeamSerializer, responses={201: TeamSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        asked = NewTeamSerializer.read(request)
        team = Team(pk=asked.pop("id", uuid4()), season_id=asked.pop("season"))
        return self.shown(save_team(team=team, **asked), is_new=True)

    @extend_schema(request=TeamChangeSerializer)
    def partial_update(self, request: Request, pk: UUID) -> Response:
        team = self.get_object()
        return self.shown(save_team(team=team, **TeamChangeSerializer.read(request, partial=True)))

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Only a team without results."""
        delete_team(team=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)
