from collections.abc import Mapping
from functools import lru_cache
from threading import get_ident
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from .advice import AnyField, with_advice


# Refuses a field that it does not know, since a misspelt one would otherwise be lost.
# As a docstring, this would describe every subclass in the schema.
class StrictSerializer(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = [key for key in data if key not in self.fields or self.fields[key].read_only]
            if unknown:
                errors = dict.fromkeys(
                    unknown, _("There is no such field. Check its spelling, or leave it out.")
                )
                raise serializers.ValidationError(errors, code="unknown_field")
        return super().to_internal_value(data)

    @classmethod
    def read(cls, request: Request, *, partial: bool = False) -> dict[str, Any]:
        """Validates the body. A query string is refused, or a write with `?dry_run=true` would be stored."""
        if request.query_params:
            validated(StrictSerializer, request.query_params)
        return validated(cls, request.data, partial=partial)


def read_query(shape: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    """The request's query string, validated. Parameters that `shape` does not know are left to others."""
    return validated(shape, request.query_params)


def validated(
    shape: type[serializers.Serializer[Any]], data: object, *, partial: bool = False
) -> dict[str, Any]:
    return dict(validated_by(_validator(shape, partial, get_language(), get_ident()), data))


@lru_cache(maxsize=512)
def _validator(shape: type[serializers.Serializer[Any]], partial: bool, *_users: object) -> AnyField:
    """Building a serializer's fields takes longer than running them, so it is kept for the next request.

    A field keeps a message once it has worded it, with no lock, so each language and thread gets its own.
    """
    return shape(partial=partial)


def validated_by(field: AnyField, data: object) -> Any:
    """All input passes through here, so that each fault in it says what to send."""
    try:
        return field.run_validation(data)
    except serializers.ValidationError as error:
        raise serializers.ValidationError(with_advice(field, error.detail)) from error


class IdField(serializers.UUIDField):
    """A UUID as text. DRF's own field would also take a number or a boolean."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str):
            self.fail("invalid", value=data)
        return super().to_internal_value(data)


class ClientIdField(IdField):
    """The `id` of a POST that is marked `@idempotent`."""

    def __init__(self, **options: Any) -> None:
        help_text = "Made by the client. The same id and body again answers 200 and stores nothing."
        super().__init__(required=False, help_text=options.pop("help_text", help_text), **options)


class ClientIdSerializer(StrictSerializer):
    id = ClientIdField()


class SeenVersionSerializer(StrictSerializer):
    version = serializers.IntegerField(
        required=False,
        help_text="The one last seen. If someone else has saved since, the answer is 409 `stale_version`.",
    )


class ProblemSerializer(serializers.Serializer[Any]):
    """An RFC 9457 problem."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable: branch on this.")
    detail = serializers.CharField(help_text="For people, in the request's language.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # `errors` is also a property of every serializer, so it cannot be declared above.
        messages = serializers.ListField(child=serializers.CharField())
        errors = serializers.DictField(child=messages, help_text="By field, such as `hands.S.points`.")
        return super().get_fields() | {"errors": errors}
