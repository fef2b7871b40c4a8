from decimal import Decimal
from fractions import Fraction
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from parlour.members.models import Player

from ..identity import person_of
from ..models import Score
from ..models.seasons import POINTS_DIGITS, POINTS_PLACES


@extend_schema_field(OpenApiTypes.NUMBER)
class FigureField(serializers.ReadOnlyField):
    """An exact figure as a JSON number. This is the only place where it is rounded."""

    def to_representation(self, value: Fraction | Decimal | int | str) -> int | float:
        exact = Fraction(value)
        return exact.numerator if exact.denominator == 1 else float(exact)


class PointsField(serializers.DecimalField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_digits=POINTS_DIGITS, decimal_places=POINTS_PLACES, **options)


class NamedPlayerSerializer(serializers.Serializer[Player]):
    id = serializers.UUIDField()
    name = serializers.CharField()


class PersonSerializer(NamedPlayerSerializer):
    """A player or, if they were merged, whoever was kept."""

    def get_attribute(self, instance: Any) -> Player:
        """`instance` is a score or an adjustment, whose season says which merges hold."""
        season = instance.result.season if isinstance(instance, Score) else instance.season
        return person_of(instance.player, season)
