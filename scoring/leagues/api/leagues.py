from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.serializers import ClientIdField, SeenVersionSerializer, StrictSerializer

from ..access import readable_leagues
from ..models import League
from ..models.seasons import MAX_NAME_LENGTH
from ..seasons import services
from .base import LeagueResource


class LeagueFieldsSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    is_public = serializers.BooleanField(required=False, help_text="Anyone may read it. Default false.")


class NewLeagueSerializer(LeagueFieldsSerializer):
    id = ClientIdField(source="league_id")


class LeagueChangeSerializer(LeagueFieldsSerializer, SeenVersionSerializer):
    pass


class LeagueSerializer(LeagueFieldsSerializer):
    id = serializers.UUIDField(read_only=True)
    version = serializers.IntegerField(read_only=True)


class LeagueViewSet(LeagueResource[League]):
    """The club's leagues. Without a token, the public ones."""

    serializer_class = LeagueSerializer

    def get_queryset(self) -> QuerySet[League]:
        return readable_leagues(self.actor)

    @extend_schema(request=NewLeagueSerializer, responses={201: LeagueSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        return self.shown(services.add_league(**NewLeagueSerializer.read(request)), is_new=True)

    @extend_schema(request=LeagueChangeSerializer)
    def partial_update(self, request: Request, pk: UUID) -> Response:
        league = self.get_object()
        return self.shown(
            services.update_league(league=league, **LeagueChangeSerializer.read(request, partial=True))
        )

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Only a league without seasons."""
        services.delete_league(league=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)
