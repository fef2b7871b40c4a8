from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.serializers import (
    ClientIdField,
    ClientIdSerializer,
    IdField,
    StrictSerializer,
)

from ..access import readable_seasons
from ..models import Adjustment
from ..models.seasons import MAX_REASON_LENGTH
from ..seasons.adjustments import add_adjustment, revoke_adjustment
from .base import LeagueResource, OfSeasonQuery
from .fields import FigureField, PersonSerializer, PointsField


class NewAdjustmentSerializer(StrictSerializer):
    id = ClientIdField(source="adjustment_id")
    season = IdField(source="season_id")
    player = IdField(source="player_id")
    points = PointsField(help_text="Below zero for a penalty.")
    reason = serializers.CharField(max_length=MAX_REASON_LENGTH)


class AdjustmentSerializer(serializers.Serializer[Adjustment]):
    id = serializers.UUIDField()
    season = serializers.UUIDField(source="season_id")
    player = PersonSerializer()
    points = FigureField()
    reason = serializers.CharField()
    date = serializers.DateField(source="day")
    revoked_at = serializers.DateTimeField(allow_null=True)


@extend_schema_view(list=extend_schema(parameters=[OfSeasonQuery]))
class AdjustmentViewSet(LeagueResource[Adjustment]):
    """Penalties and bonuses, the newest first."""

    serializer_class = AdjustmentSerializer
    query = OfSeasonQuery

    def get_queryset(self) -> QuerySet[Adjustment]:
        readable = Adjustment.objects.filter(season__in=readable_seasons(self.actor))
        return readable.select_related("season", "player__merged_into")

    @extend_schema(request=NewAdjustmentSerializer, responses={201: AdjustmentSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        adjustment = add_adjustment(by=self.actor.account, **NewAdjustmentSerializer.read(request))
        return self.shown(adjustment, is_new=True)

    @extend_schema(request=ClientIdSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def revoke(self, request: Request, pk: UUID) -> Response:
        """It no longer counts, and stays on record."""
        ClientIdSerializer.read(request)
        adjustment = self.get_object()
        revoke_adjustment(adjustment=adjustment, by=self.actor.account)
        return self.shown(adjustment)
