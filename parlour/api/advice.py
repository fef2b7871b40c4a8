"""Replaces DRF's own error messages with ones that say what to send.

The advice is made from the field, so it gives the whole range or every choice, whichever check failed.
It is made only once a request has failed, and messages of our own are left as they are.
"""

from decimal import Decimal
from string import Formatter
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework import serializers as drf
from rest_framework.exceptions import ErrorDetail
from rest_framework.settings import api_settings

AnyField = drf.Field[Any, Any, Any, Any]

UNSHOWABLE = ("null_characters_not_allowed", "surrogate_characters_not_allowed")


def request_advice(error: exceptions.APIException, view: Any) -> str:
    """For a request that DRF refused before any field was read."""
    match error:
        case exceptions.MethodNotAllowed():
            methods = ", ".join(method for method in view.allowed_methods if method != "OPTIONS")
            return _("Use a method that this route takes: %(methods)s.") % {"methods": methods}
        case exceptions.UnsupportedMediaType():
            types = ", ".join(parser.media_type for parser in view.parser_classes)
            return _("Send a Content-Type that this route takes: %(types)s.") % {"types": types}
        case exceptions.ParseError():
            return _("The upload cannot be read. Let your HTTP library write it, and its Content-Type too.")
    return _("This route cannot answer that request. Compare it with the API reference.")


def with_advice(field: AnyField | None, faults: Any) -> Any:
    """`faults` is the `detail` of the field's ValidationError, and the result is nested in the same way."""
    if isinstance(faults, dict):
        return {key: with_advice(_part(field, key), inner) for key, inner in faults.items()}
    if isinstance(faults, list):
        advised = [
            with_advice(field if isinstance(inner, str) else _part(field, index), inner)
            for index, inner in enumerate(faults)
        ]
        # Two checks of one field can fail together, and then have the same advice.
        return [
            each for at, each in enumerate(advised) if not (isinstance(each, str) and each in advised[:at])
        ]
    if faults.code in UNSHOWABLE:
        return ErrorDetail(_("Take out the character that cannot be shown."), faults.code)
    while field is not None:
        if _is_stock(field, faults):
            return ErrorDetail(_advice(field, faults.code), faults.code)
        # A relation reports the faults of its inner field as its own.
        field = getattr(field, "child_relation", None) or getattr(field, "pk_field", None)
    return faults


def _part(field: AnyField | None, key: object) -> AnyField | None:
    if key == api_settings.NON_FIELD_ERRORS_KEY:
        return field
    if isinstance(field, drf.Serializer):
        return field.fields.get(str(key))
    return getattr(field, "child", None)


def _is_stock(field: AnyField, message: ErrorDetail) -> bool:
    """The code cannot tell, since our own messages are `invalid` too."""
    template = field.error_messages.get(message.code or "")
    return bool(template) and all(words in message for words, *_rest in Formatter().parse(str(template)))


def _advice(field: AnyField, code: str) -> str:
    causes = {
        "required": _("This is missing."),
        "null": _("This cannot be null."),
        "blank": _("This cannot be blank."),
        "empty": _("This cannot be empty."),
        "does_not_exist": _("Nothing has this id."),
    }
    return f"{causes.get(code, '')} {_what_to_send(field)}".lstrip()


def _what_to_send(field: AnyField) -> str:
    match field:
        case drf.ChoiceField():
            return _("Send one of: %(choices)s.") % {"choices": ", ".join(map(str, field.choices))}
        case drf.IntegerField():
            return _("Send a whole number%(range)s.") % {"range": _range(field.min_value, field.max_value)}
        case drf.DecimalField():
            return _decimal(field)
        case drf.ListField():
            return _list(field.min_length, field.max_length)
        case drf.SlugField():
            return _("Use only the letters a to z, digits, - and _%(length)s.") % {"length": _length(field)}
        case drf.CharField():
            return _("Send text%(length)s.") % {"length": _length(field)}
    plain = {
        drf.BooleanField: _("Send true or false."),
        drf.FloatField: _("Send a number."),
        drf.UUIDField: _("Send a UUID, such as 3f2b8c1e-5d47-4a90-b6e3-0c9a7d41f258."),
        drf.RelatedField: _("Send the id of one that exists."),
        drf.ManyRelatedField: _("Send a list of ids."),
        drf.ListSerializer: _("Send a list."),
        drf.DateField: _("Send a date, such as 2026-12-25."),
        drf.DateTimeField: _("Send a date and time, such as 2026-12-25T19:30:00+09:00."),
        drf.FileField: _("Send a file that has a name and some content, as multipart/form-data."),
        drf.DictField: _("Send a JSON object."),
        drf.Serializer: _("Send a JSON object."),
    }
    otherwise = _("Send it as the API reference describes.")
    return next((advice for kind, advice in plain.items() if isinstance(field, kind)), otherwise)


def _range(least: object, most: object) -> str:
    """Goes inside a sentence, so it brings its own spaces."""
    bounds = {"least": least, "most": most}
    if least is None:
        return "" if most is None else _(" up to %(most)s") % bounds
    return (_(" from %(least)s up") if most is None else _(" from %(least)s to %(most)s")) % bounds


def _decimal(field: drf.DecimalField) -> str:
    places = field.decimal_places or 0
    largest = Decimal(10 ** (field.max_digits or 0) - 1).scaleb(-places)
    least = -largest if field.min_value is None else field.min_value
    most = largest if field.max_value is None else field.max_value
    advice = _("Send a number%(range)s, with at most %(places)d decimal places.")
    return advice % {"range": _range(least, most), "places": places}


def _list(least: int | None, most: int | None) -> str:
    if not least:
        return _("Send a list of up to %(most)d.") % {"most": most} if most else _("Send a list.")
    if least == most:
        return _("Send a list of %(count)d.") % {"count": least}
    advice = _("Send a list of %(least)d to %(most)d.") if most else _("Send a list of %(least)d or more.")
    return advice % {"least": least, "most": most}


def _length(field: drf.CharField) -> str:
    if field.max_length is None:
        return ""
    return _(", %(least)d to %(most)d characters long") % {
        "least": field.min_length or int(not field.allow_blank),
        "most": field.max_length,
    }
