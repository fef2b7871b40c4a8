"""A night in requests and in answers."""

from datetime import datetime
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from parlour.api.serializers import ClientIdSerializer, IdField, SeenVersionSerializer, StrictSerializer
from parlour.members.actors import actor_of
from parlour.members.api.players import PlayerSerializer
from parlour.members.models import Player
from scoring.api.rules_serializers import OverridesSerializer
from scoring.api.tables import StoredOverridesField
from scoring.leagues.api.fields import FigureField
from scoring.leagues.api.statistics import BestHandSerializer
from scoring.leagues.models import Season
from scoring.leagues.statistics.period_form import KNOWN_NIGHTS
from scoring.matches.starting import MAX_MINUTES
from scoring.rulesets.models import MAX_KEY_LENGTH, Ruleset
from scoring.rulesets.selectors import current_version
from scoring.seating.plans import MAX_PLAYERS, MAX_ROUNDS
from scoring.seating.rounds import TABLE_SIZE
from scoring.tables.models import Table

from .access import sees_nights
from .clock import MAX_ADDED_MINUTES, clock_of
from .finals import MAX_FINAL_ROUNDS
from .models import (
    MAX_NAME_LENGTH,
    MAX_PRIZES,
    CarryOver,
    Leftovers,
    Method,
    Night,
    Round,
    Seeding,
    Sitting,
)
from .selectors import Plan
from .warnings import warnings_for


def _player_field(**options: Any) -> serializers.PrimaryKeyRelatedField[Player]:
    return serializers.PrimaryKeyRelatedField(queryset=Player.objects.all(), pk_field=IdField(), **options)


def _player_ids(**options: Any) -> serializers.PrimaryKeyRelatedField[Player]:
    return serializers.PrimaryKeyRelatedField(
        many=True, read_only=True, pk_field=serializers.UUIDField(), **options
    )


class SittingSerializer(serializers.ModelSerializer[Sitting]):
    players = PlayerSerializer(many=True, read_only=True, help_text="East first.")

    class Meta:
        model = Sitting
        fields = read_only_fields = ("number", "table", "players", "match")


class RoundSerializer(serializers.ModelSerializer[Round]):
    sittings = SittingSerializer(many=True, read_only=True)
    sitting_out = PlayerSerializer(source="resting", many=True, read_only=True)

    class Meta:
        model = Round
        fields = read_only_fields = ("number", "is_final", "started_at", "sittings", "sitting_out")


class RoomClockSerializer(serializers.Serializer[Any]):
    night = serializers.UUIDField(source="round.night_id")
    name = serializers.CharField(source="round.night.name")
    round = serializers.IntegerField(source="round.number")
    round_name = serializers.CharField(source="round.label")
    ends_at = serializers.DateTimeField(source="round.ends_at", allow_null=True, help_text="Null if paused.")
    paused_seconds = serializers.IntegerField(allow_null=True, help_text="What is left, while it is paused.")


class RepeatSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField(source="round.number")
    players = _player_ids()


class NightSerializer(serializers.ModelSerializer[Night]):
    rounds = RoundSerializer(many=True, read_only=True)
    players = _player_ids(source="people", help_text="Who has a place: signed up, or chosen by staff.")
    waiting_list = _player_ids(source="waiting", help_text="The next to get a place first.")
    preset = serializers.CharField(source="ruleset.key", allow_null=True, help_text="Null: each table's own.")
    rules = StoredOverridesField(source="overrides")
    prizes = serializers.ListField(child=serializers.CharField())
    takes_sign_ups = serializers.SerializerMethodField()
    finalists = serializers.SerializerMethodField()
    clock = serializers.SerializerMethodField()
    repeats = serializers.SerializerMethodField(help_text="Finals aside.")
    repeated_meetings = serializers.SerializerMethodField()
    warnings = serializers.SerializerMethodField(help_text="What staff should see before a round starts.")

    class Meta:
        model = Night
        fields = (
            *("id", "version", "name", "created_at", "starts_at", "places", "takes_sign_ups", "waiting_list"),
            *("season", "method", "leftovers", "minutes", "preset", "rules", "prizes", "best_hand_prize"),
            *("players", "tables", "round_count", "rounds", "finalists", "carry_over", "seeding", "clock"),
            *("final_size", "is_closed", "repeats", "repeated_meetings", "warnings"),
        )
        read_only_fields = fields

    def get_takes_sign_ups(self, night: Night) -> bool:
        return Plan(night).takes_sign_ups

    def get_finalists(self, night: Night) -> list[UUID]:
        return [player.pk for player in Plan(night).finalists]

    def get_repeats(self, night: Night) -> int:
        return Plan(night).repeats

    @extend_schema_field(RepeatSerializer(many=True))
    def get_repeated_meetings(self, night: Night) -> Any:
        return RepeatSerializer(Plan(night).repeated_meetings, many=True).data

    @extend_schema_field(RoomClockSerializer(allow_null=True))
    def get_clock(self, night: Night) -> dict[str, Any] | None:
        clock = clock_of(night)
        return dict(RoomClockSerializer(clock).data) if clock else None

    def get_warnings(self, night: Night) -> list[str]:
        """They tell of other matches, which a stranger who reads a public night may not see."""
        request = self.context.get("request")
        return [] if request and not sees_nights(actor_of(request)) else warnings_for(night)


class NightStandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="Finalists come first. Those who are level share one.")
    player = PlayerSerializer()
    matches = serializers.IntegerField()
    points = FigureField()
    net = FigureField()
    is_finalist = serializers.BooleanField()
    carried = FigureField(allow_null=True, help_text="The part of a finalist's `points` from before the cut.")


class AwardSerializer(serializers.Serializer[Any]):
    standing = NightStandingSerializer()
    prizes = serializers.ListField(child=serializers.CharField())
    is_shared = serializers.BooleanField(help_text="Level players share the prizes of the places they fill.")


class PodiumSerializer(serializers.Serializer[Any]):
    awards = AwardSerializer(many=True)
    best_hand = BestHandSerializer(allow_null=True)
    best_hand_prize = serializers.CharField(allow_blank=True)


class ArrangementSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    players = serializers.ListField(
        child=_player_field(), required=False, help_text="Who is here. Without it, nothing is drawn yet."
    )
    round_count = serializers.IntegerField(min_value=1, max_value=MAX_ROUNDS)
    tables = serializers.ListField(
        child=serializers.PrimaryKeyRelatedField(queryset=Table.objects.all(), pk_field=IdField()),
        required=False,
        help_text="With none, starting a round starts no match. With too few, the rest sit out in turn.",
    )
    season = serializers.PrimaryKeyRelatedField(
        queryset=Season.objects.all(), pk_field=IdField(), required=False, allow_null=True
    )
    method = serializers.ChoiceField(Method.values, required=False)
    leftovers = serializers.ChoiceField(
        Leftovers.values, required=False, help_text="For those whom tables of four leave over."
    )
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_MINUTES, required=False, allow_null=True)
    starts_at = serializers.DateTimeField(
        required=False,
        allow_null=True,
        help_text="With it, members can sign up until the first round starts.",
    )
    places = serializers.IntegerField(
        min_value=TABLE_SIZE, max_value=MAX_PLAYERS, required=False, allow_null=True
    )
    final_size = serializers.IntegerField(
        min_value=TABLE_SIZE,
        max_value=MAX_PLAYERS,
        required=False,
        allow_null=True,
        help_text="Plans a final after `round_count` rounds, so that no winner is named before it.",
    )
    preset = serializers.CharField(
        source="ruleset",
        max_length=MAX_KEY_LENGTH,
        required=False,
        allow_null=True,
        help_text="Any ruleset's key. Every match plays it with `rules`, whatever its table's own.",
    )
    rules = OverridesSerializer(source="overrides", required=False)
    prizes = serializers.ListField(
        child=serializers.CharField(max_length=MAX_NAME_LENGTH), max_length=MAX_PRIZES, required=False
    )
    best_hand_prize = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False, allow_blank=True)

    def validate_tables(self, tables: list[Table]) -> list[Table]:
        return list(dict.fromkeys(tables))

    def validate_starts_at(self, moment: datetime | None) -> datetime | None:
        if moment:
            for check in KNOWN_NIGHTS:
                check(moment.date())
        return moment

    def validate_preset(self, key: str | None) -> Ruleset | None:
        return current_version(key).ruleset if key else None

    def validate(self, asked: dict[str, Any]) -> dict[str, Any]:
        """A null `preset` hands the rules back to the tables, overrides and all."""
        return {"overrides": {}} | asked if asked.get("ruleset", True) is None else asked


class NightVersionSerializer(StrictSerializer):
    version = serializers.IntegerField(min_value=0, max_value=2**31 - 1, help_text="The one last seen.")


class NewNightSerializer(ArrangementSerializer, ClientIdSerializer):
    pass


class StartRoundSerializer(NightVersionSerializer, ClientIdSerializer):
    pass


class ReplanSerializer(ArrangementSerializer, NightVersionSerializer):
    pass


class SignUpSerializer(ClientIdSerializer):
    player = _player_field(required=False, help_text="By default yourself. Only staff name someone else.")


class ClockChangeSerializer(SeenVersionSerializer, ClientIdSerializer):
    pass


class MoreTimeSerializer(ClockChangeSerializer):
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_ADDED_MINUTES)


class RoundSwapSerializer(NightVersionSerializer, ClientIdSerializer):
    round = serializers.IntegerField(min_value=1, max_value=MAX_ROUNDS)
    players = serializers.ListField(child=_player_field(), min_length=2, max_length=2)


class TieChoiceSerializer(NightVersionSerializer, ClientIdSerializer):
    chosen = serializers.ListField(
        child=_player_field(),
        max_length=MAX_PLAYERS,
        default=list,
        help_text="After a 409 `tie_at_cut`: as many of its `tied` as it has `places`.",
    )


class CutSerializer(TieChoiceSerializer):
    size = serializers.IntegerField(min_value=TABLE_SIZE, max_value=MAX_PLAYERS, help_text="A multiple of 4.")
    carry_over = serializers.ChoiceField(CarryOver.values, required=False, help_text="Default `whole`.")
    seeding = serializers.ChoiceField(Seeding.values, required=False, help_text="Default `together`.")
    rounds = serializers.IntegerField(min_value=1, max_value=MAX_FINAL_ROUNDS, required=False)


class FinalistSerializer(TieChoiceSerializer):
    player = _player_field()
