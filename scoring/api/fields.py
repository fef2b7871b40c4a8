from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from parlour.api.serializers import StrictSerializer
from scoring.core.seats import MIN_PLAYERS, SEATS

MAX_KEY_LENGTH = 60
MAX_ITEM_KEYS = 200


def seat_field(**options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField([seat.value for seat in SEATS], **options)


def by_seat(name: str, field: type[serializers.Field[Any, Any, Any, Any]], **options: Any) -> Any:
    """A serializer class with one such field for each seat. A small table has no West or North."""
    fields = {seat.value: field(**{"required": seat.position < MIN_PLAYERS, **options}) for seat in SEATS}
    return type(name, (StrictSerializer,), fields)


class ByItemField(serializers.DictField):
    """Values by item key. The engine says which keys the rules know."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (
            len(data) > MAX_ITEM_KEYS or any(len(k) > MAX_KEY_LENGTH for k in data)
        ):
            detail = _("Give at most %(keys)d items, with keys of at most %(length)d characters.")
            raise serializers.ValidationError(detail % {"keys": MAX_ITEM_KEYS, "length": MAX_KEY_LENGTH})
        return super().to_internal_value(data)
