from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.serializers import ClientIdField, IdField, StrictSerializer
from parlour.members.access import allow
from parlour.members.api.players import PlayerSerializer
from parlour.members.models import MAX_NAME_LENGTH
from scoring.matches.access import runs_matches

from ..access import sees_the_floor
from ..models import WalkIn
from ..walk_ins import add_walk_in, remove_walk_ins, waiting


class WalkInSerializer(serializers.Serializer[WalkIn]):
    id = serializers.UUIDField()
    player = PlayerSerializer(source="person")
    arrived_at = serializers.DateTimeField()


class NewWalkInSerializer(StrictSerializer):
    id = ClientIdField(source="walk_in_id")
    player = IdField(source="player_id", required=False)
    name = serializers.CharField(
        max_length=MAX_NAME_LENGTH, required=False, help_text="In place of `player`: adds a new guest."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("player_id" in attrs) == ("name" in attrs):
            raise serializers.ValidationError({"player": _("Give either a player or a new guest's name.")})
        return attrs


class WalkInViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[WalkIn]):
    """Who is waiting for a table, in order of arrival. `POST matches/` seats them and ends their wait."""

    permission_classes = [allow(sees_the_floor, write=runs_matches)]
    serializer_class = WalkInSerializer
    lookup_value_converter = "uuid"

    def get_queryset(self) -> QuerySet[WalkIn]:
        is_listing = self.action == "list" and not getattr(self, "swagger_fake_view", False)
        return waiting() if is_listing else WalkIn.objects.all()

    @extend_schema(request=NewWalkInSerializer, responses={201: WalkInSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        walk_in = add_walk_in(**NewWalkInSerializer.read(request))
        return Response(WalkInSerializer(walk_in).data, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: UUID) -> Response:
        remove_walk_ins(WalkIn.objects.filter(pk=pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
