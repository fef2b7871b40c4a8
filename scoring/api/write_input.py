"""The bodies of writes to a match. Each has the envelope's `id` and `version`, and may give a `reason`."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from parlour.api.serializers import IdField, StrictSerializer
from scoring.core.seats import MAX_PLAYERS
from scoring.engine.settings import RANGES
from scoring.matches.models import MAX_REASON_LENGTH
from scoring.matches.starting import MAX_MINUTES

from .deal_input import TYPED_AMOUNT, EnteredDealSerializer
from .fields import seat_field


class EnvelopeSerializer(serializers.Serializer[Any]):
    id = IdField(help_text="Made by the client. Send the same one when you retry.")
    version = serializers.IntegerField(help_text="The match's version that the client last saw.")


class WriteSerializer(EnvelopeSerializer, StrictSerializer):
    reason = serializers.CharField(max_length=MAX_REASON_LENGTH, allow_blank=True, required=False)


class DealEditSerializer(WriteSerializer):
    rotate_later = serializers.BooleanField(
        required=False,
        help_text="Each later deal keeps its players' hands, and is paid under the dealer and round that "
        "now follow. Default: later deals keep their dealers.",
    )


class CorrectionSerializer(DealEditSerializer, EnteredDealSerializer):
    """The deal as it should have been, in its own winds."""


class NewDealSerializer(WriteSerializer, EnteredDealSerializer):
    played_at = serializers.DateTimeField(required=False, help_text="For a deal that waited in an outbox.")


class InsertSerializer(DealEditSerializer, EnteredDealSerializer):
    after = IdField(source="target", allow_null=True, help_text="The deal it follows. Null puts it first.")
    round_wind = seat_field(required=False, help_text="With `dealer`. Default: what the deal before led to.")
    dealer = IdField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(missing := {"round_wind", "dealer"} - attrs.keys()) == 1:
            raise serializers.ValidationError({missing.pop(): _("Give the round and the dealer together.")})
        return attrs


class FinishSerializer(WriteSerializer):
    totals = serializers.ListField(
        child=serializers.IntegerField(**TYPED_AMOUNT),
        max_length=MAX_PLAYERS,
        required=False,
        help_text="The final totals in starting order, adding up to the starting stacks. They stand in place "
        "of what the deals add up to, until the match is reopened. Send them again to correct them.",
    )


class DealerSerializer(WriteSerializer):
    round_wind = seat_field()
    dealer = IdField(help_text="The player who deals next.")
    repeats = serializers.IntegerField(min_value=0, max_value=RANGES["max_repeats"][1], required=False)


class SinceSerializer(WriteSerializer):
    since = IdField(
        source="target",
        allow_null=True,
        required=False,
        help_text="The first deal affected. Default: the next.",
    )


class SwapSerializer(SinceSerializer):
    players = serializers.ListField(child=IdField(), min_length=2, max_length=2)

    def validate_players(self, players: list[Any]) -> list[Any]:
        if players[0] == players[1]:
            raise serializers.ValidationError(_("Name two different players."))
        return players


class SubstituteSerializer(SinceSerializer):
    leaving = IdField()
    joining = IdField()
    takes_result = serializers.BooleanField(
        required=False, help_text="Staff only. Default: the starter keeps it."
    )


class CreditSerializer(WriteSerializer):
    player = IdField(help_text="One of those who held the seat.")


class MoveSerializer(WriteSerializer):
    table = IdField()


class ExtendSerializer(WriteSerializer):
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_MINUTES)
