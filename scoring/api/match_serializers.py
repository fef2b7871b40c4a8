"""Describes for the schema what `match_responses.py` builds."""

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from parlour.members.api.players import PlayerSerializer
from parlour.members.models import Player
from scoring.leagues.models.seasons import Ties
from scoring.ledger.entry import Kind
from scoring.ledger.state import Ending, Status

from .deal_input import EnteredDealSerializer
from .deal_output import NumbersBySeat, ResultSerializer
from .fields import by_seat, seat_field
from .rules_serializers import RulesetNameSerializer, RulesSerializer


class NamedSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()


class SeatedPlayerSerializer(PlayerSerializer):
    total = serializers.IntegerField()
    place = serializers.IntegerField(help_text="Equal totals share one, but see the match's `ties`.")
    starter = serializers.UUIDField(help_text="Who began in this seat. It differs after a substitution.")
    credited = serializers.UUIDField(help_text="Whose result this is.")
    seat_label = serializers.CharField(help_text="The label, with whose result it is if that is another's.")

    class Meta:
        model = Player
        read_only_fields = PlayerSerializer.Meta.fields
        fields = (*read_only_fields, "total", "place", "starter", "credited", "seat_label")


class TurnSerializer(serializers.Serializer[Any]):
    round_wind = seat_field()
    passes = serializers.IntegerField(help_text="How often the deal has passed on. Of four, 5 is South 2.")
    repeats = serializers.IntegerField(help_text="How many deals running the dealer has kept.")
    seats = by_seat("SeatsSerializer", serializers.UUIDField)(help_text="Only those in play.")
    waiting = serializers.ListField(
        child=serializers.UUIDField(), help_text="Players without a seat, the next to come in first."
    )


class DealSerializer(TurnSerializer, ResultSerializer):
    id = serializers.UUIDField()
    played_at = serializers.DateTimeField()
    positions = NumbersBySeat(help_text="Each seat's index in the match's `players`.")
    entered = EnteredDealSerializer()
    corrected = serializers.BooleanField()


class MatchSummarySerializer(TurnSerializer):
    """`seats` and `round_wind` are those of the next deal."""

    id = serializers.UUIDField()
    version = serializers.IntegerField()
    status = serializers.ChoiceField([status.value for status in Status])
    table = NamedSerializer()
    ruleset = RulesetNameSerializer()
    season = NamedSerializer(allow_null=True)
    ties = serializers.ChoiceField(Ties.values, help_text="Its season's, for the places once it is finished.")
    started_at = serializers.DateTimeField()
    minutes = serializers.IntegerField(allow_null=True, help_text="The clock as it was set at the start.")
    ends_at = serializers.DateTimeField(allow_null=True, help_text="When the clock runs out.")
    ended_at = serializers.DateTimeField(allow_null=True)
    ended_by = serializers.ChoiceField([ending.value for ending in Ending], allow_null=True)
    totals_typed = serializers.BooleanField(help_text="It finished on typed totals, not its deals' sums.")
    chairs = serializers.ListField(
        child=serializers.IntegerField(), help_text="Indexes in `players`, from the first East's chair on."
    )
    players = SeatedPlayerSerializer(many=True, help_text="In starting order.")
    former_players = PlayerSerializer(many=True)


class ShapeQuery(serializers.Serializer[Any]):
    """Asks for less of a match."""

    omit = serializers.ChoiceField(["rules"], required=False, help_text="Leaves the frozen rules out.")
    since = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="A version that you hold. The answer then has a `delta`, no rules, and only changed deals.",
    )


class DeltaSerializer(serializers.Serializer[Any]):
    """To update your deals, take out the `removed`, then insert each of `deals` at its index, in order."""

    removed = serializers.ListField(child=serializers.UUIDField(), help_text="Corrected deals are here too.")
    indexes = serializers.ListField(child=serializers.IntegerField(), help_text="One for each of `deals`.")


@extend_schema_serializer(extensions={"x-absent-only-on-request": ["rules"]})
class MatchSerializer(MatchSummarySerializer):
    server_time = serializers.DateTimeField(help_text="So that every screen's clock agrees.")
    rules = RulesSerializer(required=False, help_text="Always there, unless `omit` or `since` is sent.")
    delta = DeltaSerializer(required=False, help_text="Only with `since`.")
    deals = DealSerializer(many=True, help_text="Those that stand, in order.")
    void_reason = serializers.CharField(allow_blank=True)
    rematch = serializers.UUIDField(allow_null=True, help_text="The match that was begun as its rematch.")


class ChangeSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    version = serializers.IntegerField()
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    at = serializers.DateTimeField()
    by = serializers.CharField()
    reason = serializers.CharField(allow_blank=True)
    deal = serializers.UUIDField(allow_null=True, help_text="The deal that it made, changed or applies from.")
    entered = serializers.DictField()
    before = EnteredDealSerializer(allow_null=True, help_text="That deal before it was changed or removed.")
    hands = serializers.DictField(
        allow_null=True, help_text="By seat: `points`, `fan`, `score` and `basis`, as `entered` was scored."
    )
    hands_before = serializers.DictField(allow_null=True, help_text="The same for `before`.")
    change = serializers.ListField(
        child=serializers.IntegerField(), help_text="To the totals, in starting order."
    )
    turn = TurnSerializer(allow_null=True, help_text="That deal's round and seats at the time.")
    seat_labels = serializers.ListField(child=serializers.CharField(), help_text="At the time, as `change`.")
