"""Describes a scored deal for the schema. The engine's own documents are sent as they are."""

from typing import Any

from rest_framework import serializers

from scoring.engine.payments import Reason
from scoring.engine.score import Basis

from .fields import by_seat, seat_field


class LineSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    name = serializers.CharField()
    count = serializers.IntegerField()
    points = serializers.IntegerField(help_text="Of all its copies together, as is `fan`.")
    fan = serializers.IntegerField()
    tiles = serializers.ListField(child=serializers.CharField(), required=False, help_text="What earned it.")
    at_least = serializers.IntegerField(
        required=False, help_text="Its fixed score, or a loser's for fishing."
    )


class ScoredHandSerializer(serializers.Serializer[Any]):
    points = serializers.IntegerField(help_text="Before rounding and limits, as is `fan`.")
    fan = serializers.IntegerField()
    rounded_points = serializers.IntegerField()
    doubled = serializers.IntegerField(help_text="The rounded points, doubled once for each fan.")
    score = serializers.IntegerField()
    basis = serializers.ChoiceField(
        [basis.value for basis in Basis], help_text="The rule that set the score."
    )
    items = LineSerializer(many=True)


class ShareSerializer(serializers.Serializer[Any]):
    """What one seat owes: `base` times East's `factor`."""

    seat = seat_field()
    base = serializers.IntegerField()
    factor = serializers.IntegerField()


class PaymentSerializer(serializers.Serializer[Any]):
    to = seat_field()
    amount = serializers.IntegerField()
    reason = serializers.ChoiceField([reason.value for reason in Reason])
    shares = ShareSerializer(many=True)

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {"from": seat_field(), **super().get_fields()}


NumbersBySeat = by_seat("NumbersBySeatSerializer", serializers.IntegerField)


class ResultSerializer(serializers.Serializer[Any]):
    hands = by_seat("ScoredHandsSerializer", ScoredHandSerializer)()
    payments = PaymentSerializer(many=True, help_text="None for a `manual` deal, which has only its `net`.")
    net = NumbersBySeat()
