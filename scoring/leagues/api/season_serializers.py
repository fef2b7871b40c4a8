from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from parlour.api.serializers import (
    ClientIdField,
    IdField,
    SeenVersionSerializer,
    StrictSerializer,
)
from scoring.rulesets.models import MAX_KEY_LENGTH, Ruleset

from ..models import League, Season
from ..models.seasons import MAX_NAME_LENGTH, Counting, RanksBy, Ties
from ..seasons.services import MAX_COUNT, MAX_PLAYERS, MAX_ROSTER, MIN_PLAYERS, TABLE_SIZE
from ..standings.tie_breaks import TIE_BREAKS
from .fields import FigureField, NamedPlayerSerializer, PointsField


def _count(help_text: str, *, least: int = 0, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=least, max_value=MAX_COUNT, required=False, help_text=help_text, **options
    )


class SeasonSettingsSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    starts = serializers.DateField(required=False, allow_null=True)
    ends = serializers.DateField(required=False, allow_null=True, help_text="Its last club night.")
    roster = serializers.ListField(
        child=IdField(), max_length=MAX_ROSTER, required=False, help_text="Empty admits everyone."
    )
    ruleset = serializers.CharField(
        max_length=MAX_KEY_LENGTH, required=False, allow_null=True, help_text="The key of one it requires."
    )
    min_deals = _count("A match with fewer deals does not count.")
    ranks_by = serializers.ChoiceField(
        RanksBy.values, required=False, help_text="By default `rank_points` if there are any, else `net`."
    )
    rank_points = serializers.ListField(
        child=PointsField(), min_length=TABLE_SIZE, max_length=TABLE_SIZE, required=False, allow_null=True
    )
    other_rank_points = serializers.ListField(
        child=serializers.ListField(child=PointsField(), min_length=MIN_PLAYERS, max_length=MAX_PLAYERS),
        max_length=MAX_PLAYERS - MIN_PLAYERS,
        required=False,
        help_text="A list for each other size of match that earns rank points.",
    )
    net_weight = PointsField(min_value=0, required=False, help_text="When it ranks by `both`. Default 1.")
    rank_weight = PointsField(min_value=0, required=False, help_text="When it ranks by `both`. Default 1.")
    counting = serializers.ChoiceField(Counting.values, required=False, help_text="Default `sum`.")
    best_count = _count("How many matches count when `counting` is `best`.", least=1, allow_null=True)
    min_matches = _count("Players with fewer rank below all who have them.")
    ties = serializers.ChoiceField(
        Ties.values,
        required=False,
        help_text="With `seat`, the earlier starting seat takes the better place. Default `shared`.",
    )
    tie_breaks = serializers.ListField(
        child=serializers.ChoiceField(list(TIE_BREAKS)), max_length=len(TIE_BREAKS), required=False
    )

    def validate_ruleset(self, key: str | None) -> Ruleset | None:
        ruleset = Ruleset.objects.filter(key=key).first() if key else None
        if key and ruleset is None:
            raise serializers.ValidationError(_("There is no such ruleset."))
        return ruleset


class SeasonChangeSerializer(SeasonSettingsSerializer, SeenVersionSerializer):
    pass


class NewSeasonSerializer(SeasonSettingsSerializer):
    id = ClientIdField(source="season_id")
    league = IdField()

    def validate_league(self, league_id: Any) -> League:
        if league := League.objects.filter(pk=league_id).first():
            return league
        raise serializers.ValidationError(_("There is no such league."))


class SeasonNameSerializer(serializers.Serializer[Season]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    league_name = serializers.CharField(source="league.name")


class SeasonSerializer(SeasonNameSerializer, serializers.ModelSerializer[Season]):
    ruleset = serializers.CharField(source="ruleset.key", allow_null=True)
    rank_points = serializers.ListField(child=FigureField(), allow_null=True)
    other_rank_points = serializers.ListField(child=serializers.ListField(child=FigureField()))
    net_weight = FigureField()
    rank_weight = FigureField()
    tie_breaks = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Season
        exclude = ("created_at", "merges_at_close", "standings_token")

    def to_representation(self, instance: Season) -> dict[str, Any]:
        document = super().to_representation(instance)
        return document | {"rank_points": document["rank_points"] or None}


class RankedSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="Those who are level share one: 1, 1, 3.")
    matches = serializers.IntegerField(source="record.matches")
    points = FigureField(source="record.points", help_text="With `adjustment` in it.")
    net = FigureField(source="record.net")
    adjustment = FigureField(source="record.adjustment", help_text="Bonuses less penalties.")
    firsts = serializers.IntegerField(source="record.firsts")
    average_place = FigureField(source="record.average_place", allow_null=True)
    qualified = serializers.BooleanField(source="record.is_qualified")
    movement = serializers.IntegerField(allow_null=True, help_text="Ranks gained on the latest club night.")


class StandingSerializer(RankedSerializer):
    player = NamedPlayerSerializer(source="who")
    nickname = serializers.CharField(source="who.nickname", help_text="Tells namesakes apart.")


class TeamNameSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()


class TeamStandingSerializer(RankedSerializer):
    team = TeamNameSerializer(source="who")


class CurveSerializer(serializers.Serializer[Any]):
    player = NamedPlayerSerializer()
    points = serializers.ListField(
        child=FigureField(), help_text="Before each night, and then as they stand."
    )


class SeasonChartSerializer(serializers.Serializer[Any]):
    nights = serializers.ListField(child=serializers.DateField())
    curves = CurveSerializer(many=True)
