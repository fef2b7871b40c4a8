"""Validates the fields of a deal in a request. The engine checks whether it could have happened."""

from typing import Any

from rest_framework import serializers

from parlour.api.serializers import StrictSerializer
from scoring.engine.deal import Outcome
from scoring.engine.settings import MAX_TYPED_AMOUNT, MAX_TYPED_FAN, MAX_TYPED_POINTS

from .fields import MAX_KEY_LENGTH, ByItemField, by_seat, seat_field

MAX_NOTATION_LENGTH = 60


class MeldSerializer(StrictSerializer):
    tiles = serializers.CharField(max_length=MAX_NOTATION_LENGTH)
    open = serializers.BooleanField(required=False, help_text="False declares a closed kong.")


def _numbers(help_text: str) -> serializers.ListField:
    number = serializers.IntegerField(min_value=1, max_value=4)
    return serializers.ListField(child=number, max_length=8, required=False, help_text=help_text)


class TilesSerializer(StrictSerializer):
    """Digits, then `m`, `p`, `s` or `z` (1–4 the winds, 5 white, 6 green, 7 red): `123m55z`."""

    concealed = serializers.CharField(
        max_length=MAX_NOTATION_LENGTH, allow_blank=True, required=False, help_text="Less the winning tile."
    )
    melds = serializers.ListField(child=MeldSerializer(), max_length=8, required=False)
    winning = serializers.CharField(
        max_length=MAX_NOTATION_LENGTH, allow_blank=True, allow_null=True, required=False
    )
    flowers = _numbers("By number, 1 for East's.")
    seasons = _numbers("By number, 1 for East's.")
    extras = serializers.ListField(
        child=serializers.CharField(max_length=MAX_KEY_LENGTH),
        max_length=50,
        required=False,
        help_text="Keys of items that tiles cannot show.",
    )


class HandSerializer(StrictSerializer):
    """One of: `points` and `fan`; `items`, with or without `points`; `tiles`; or `limit`."""

    points = serializers.IntegerField(min_value=0, max_value=MAX_TYPED_POINTS, required=False)
    fan = serializers.IntegerField(min_value=0, max_value=MAX_TYPED_FAN, required=False)
    items = ByItemField(child=serializers.IntegerField(min_value=0, max_value=99), required=False)
    fishing = serializers.CharField(
        max_length=MAX_KEY_LENGTH,
        required=False,
        help_text="Beside `items`: what a loser was one tile short of.",
    )
    tiles = TilesSerializer(required=False)
    limit = serializers.BooleanField(required=False, help_text="The winner scores the limit, uncounted.")


TYPED_AMOUNT: dict[str, Any] = {"min_value": -MAX_TYPED_AMOUNT, "max_value": MAX_TYPED_AMOUNT}


class EnteredDealSerializer(StrictSerializer):
    """Seats are the winds of that deal. A seat left out of `hands` scores 0."""

    outcome = serializers.ChoiceField([outcome.value for outcome in Outcome])
    winner = seat_field(required=False, allow_null=True)
    discarder = seat_field(required=False, allow_null=True)
    offender = seat_field(required=False, allow_null=True)
    liable = seat_field(required=False, allow_null=True)
    hands = by_seat("HandsSerializer", HandSerializer, required=False)(required=False)
    net = by_seat("TypedNetSerializer", serializers.IntegerField, required=False, **TYPED_AMOUNT)(
        required=False, help_text="Of a `manual` deal: gains and losses that sum to 0. A seat left out has 0."
    )
    dealer_stays = serializers.BooleanField(required=False, help_text="Of a `manual` deal. Default: false.")
