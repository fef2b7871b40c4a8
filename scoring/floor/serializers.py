from typing import Any

from rest_framework import serializers

from parlour.members.api.players import PlayerSerializer
from scoring.api.match_serializers import MatchSummarySerializer, NamedSerializer
from scoring.leagues.statistics.period_form import KNOWN_NIGHTS

from .selectors import TableState


class NightQuery(serializers.Serializer[Any]):
    date = serializers.DateField(required=False, validators=KNOWN_NIGHTS, help_text="Default: tonight.")


class FloorTableSerializer(NamedSerializer):
    state = serializers.ChoiceField(
        [state.value for state in TableState], help_text="Stalled: nothing entered for 20 minutes."
    )
    match = MatchSummarySerializer(allow_null=True)
    changed_at = serializers.DateTimeField(allow_null=True, help_text="The match's last entry, or its start.")
    tablet_seen_at = serializers.DateTimeField(allow_null=True, help_text="Null if unpaired, or not for you.")


class FloorSerializer(serializers.Serializer[Any]):
    server_time = serializers.DateTimeField()
    date = serializers.DateField(help_text="Tonight, by the club's day.")
    tables = FloorTableSerializer(many=True)


class LeaderSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    player = PlayerSerializer()
    matches = serializers.IntegerField()
    net = serializers.IntegerField()


class BoardRowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    figure = serializers.CharField()
    note = serializers.CharField(allow_blank=True)


class BoardSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    subtitle = serializers.CharField(allow_blank=True)
    rows = BoardRowSerializer(many=True)
