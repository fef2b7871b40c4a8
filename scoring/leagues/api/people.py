from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.idempotency import idempotent
from parlour.api.serializers import (
    ClientIdField,
    IdField,
    StrictSerializer,
)
from parlour.members.access import allow
from parlour.members.api.players import PlayerSerializer
from parlour.members.models import Player

from ..access import runs_leagues
from ..models import Merge
from ..people.anonymising import anonymise
from ..people.merging import likely_duplicates, merge_players, undo_merge
from .base import LeagueResource


class NewMergeSerializer(StrictSerializer):
    id = ClientIdField(source="merge_id")
    duplicate = IdField(source="duplicate_id")
    kept = IdField(source="kept_id")


class LikelyMergeSerializer(serializers.Serializer[Any]):
    duplicate = PlayerSerializer()
    kept = PlayerSerializer()


class MergeSerializer(LikelyMergeSerializer):
    id = serializers.UUIDField()
    created_at = serializers.DateTimeField()


class MergeViewSet(LeagueResource[Merge]):
    """Pairs of players that staff have made one person."""

    queryset = Merge.objects.select_related("duplicate", "kept")
    serializer_class = MergeSerializer
    permission_classes = [allow(runs_leagues)]

    @extend_schema(request=NewMergeSerializer, responses={201: MergeSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Two who shared a match are 409 `shared_a_match`."""
        merge = merge_players(by=self.actor.account, **NewMergeSerializer.read(request))
        return self.shown(merge, is_new=True)

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Takes the merge back."""
        undo_merge(merge_id=pk)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=LikelyMergeSerializer(many=True))
    @action(detail=False)
    def suggested(self, request: Request) -> Response:
        """Players whose names are alike. Nobody is ever merged by guess."""
        return self.listed(likely_duplicates(), LikelyMergeSerializer)


class AnonymiseView(APIView):
    permission_classes = [allow(runs_leagues)]

    @extend_schema(request=None, responses=PlayerSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Forgets a player's names and closes their account, for good. Their results stay."""
        StrictSerializer.read(request)
        return Response(PlayerSerializer(anonymise(player_id=get_object_or_404(Player, pk=pk).pk)).data)
