import json
from collections.abc import Iterable, Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from parlour.core.errors import Refusal

MAX_JSON_BYTES = 64 * 1024  # Enforced before the body is read.
MAX_JSON_DEPTH = 10


class BoundedJSONParser(JSONParser):
    """Reads one JSON object of limited depth, which any database can store."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            document = json.loads(stream.read(), object_pairs_hook=_object, parse_constant=_no_constant)
        except json.JSONDecodeError as error:
            detail = _("The JSON is malformed at line %(line)d, column %(column)d.")
            raise _malformed(detail % {"line": error.lineno, "column": error.colno}) from error
        except UnicodeDecodeError as error:
            raise _malformed(_("The request is not UTF-8 text.")) from error
        except ValueError as error:
            raise _malformed(_("The JSON holds a number that is out of range.")) from error
        except RecursionError as error:
            raise _too_deep() from error
        if not isinstance(document, dict):
            raise _malformed(_("The request must be a JSON object."))
        _check(document, ())
        return document


class FirstRenderer(DefaultContentNegotiation):
    """Each route has one format, so an odd `Accept` header is no reason to refuse."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in pairs:
        _check(key, ())
        if key in document:
            raise _malformed(_("The field “%(field)s” is given twice.") % {"field": key}, key)
        document[key] = value
    return document


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _check(value: object, path: tuple[object, ...]) -> None:
    if len(path) > MAX_JSON_DEPTH:
        raise _too_deep()
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            _check(inner, (*path, key))
    elif isinstance(value, str) and any(c == "\0" or "\ud800" <= c <= "\udfff" for c in value):
        raise _malformed(_("Take out the character that cannot be shown."), ".".join(map(str, path)))
    elif isinstance(value, float) and abs(value) == float("inf"):
        raise _malformed(_("The JSON holds a number that is out of range."), ".".join(map(str, path)))


def _too_deep() -> Refusal:
    return _malformed(_("JSON may be nested at most %(most)d deep.") % {"most": MAX_JSON_DEPTH})


def _malformed(detail: str, field: str = "") -> Refusal:
    return Refusal(detail, code="malformed_json", field=field)
