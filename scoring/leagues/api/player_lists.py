"""What a member's home shows of their results: history, ranks and milestones."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.generics import ListAPIView

from parlour.members.access import allow, member
from parlour.members.models import Player

from ..identity import person_of
from ..statistics.history import history_of
from ..statistics.milestones import MilestoneKind, milestones_of
from ..statistics.period_form import PeriodForm
from ..statistics.ranks import ranks_of
from .fields import FigureField
from .periods import PERIOD_PARAMETERS
from .results import MatchResultSerializer, PlacedScoreSerializer


class OwnResultSerializer(MatchResultSerializer):
    own = serializers.SerializerMethodField(help_text="The player's own line of `scores`.")

    @extend_schema_field(PlacedScoreSerializer)
    def get_own(self, result: Any) -> Any:
        return PlacedScoreSerializer(result.own_scores[0]).data


class SeasonRankSerializer(serializers.Serializer[Any]):
    season = serializers.UUIDField(source="season.pk")
    name = serializers.CharField(source="season", help_text="The league's and the season's.")
    rank = serializers.IntegerField(source="standing.rank")
    players = serializers.IntegerField()
    points = FigureField(source="standing.record.points")
    next_rank = serializers.IntegerField(allow_null=True, help_text="Null if leading, or not yet qualified.")
    gap = FigureField(allow_null=True, help_text="The points behind `next_rank`.")
    lead = FigureField(allow_null=True, help_text="A leader's points ahead of the next player.")
    matches_to_qualify = serializers.IntegerField()


class MilestoneSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([kind.value for kind in MilestoneKind])
    key = serializers.CharField(allow_blank=True, help_text="The yaku's key, or the number of matches.")
    name = serializers.CharField()
    date = serializers.DateField(source="day", allow_null=True)
    match = serializers.UUIDField(source="match_id", allow_null=True)


class PlayerList(ListAPIView[Any]):
    permission_classes = [allow(member)]

    def get_queryset(self) -> Any:
        if getattr(self, "swagger_fake_view", False):
            return []
        return self.rows(person_of(get_object_or_404(Player, pk=self.kwargs["pk"])).pk)

    def rows(self, person: UUID) -> Any:
        raise NotImplementedError


@extend_schema(parameters=PERIOD_PARAMETERS)
class PlayerHistoryView(PlayerList):
    """A player's finished matches, the newest first: played, on paper and imported together."""

    serializer_class = OwnResultSerializer

    def rows(self, person: UUID) -> Any:
        return history_of(person, PeriodForm(self.request.query_params).period())


class RanksView(PlayerList):
    """A player's rank in each open season that they have played in."""

    serializer_class = SeasonRankSerializer

    def rows(self, person: UUID) -> Any:
        return ranks_of(person)


class MilestonesView(PlayerList):
    """A player's milestones, the latest first. Voiding a match takes back those that it gave."""

    serializer_class = MilestoneSerializer

    def rows(self, person: UUID) -> Any:
        return milestones_of(person)
