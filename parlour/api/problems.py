"""Every API error is an RFC 9457 problem with a stable `code`, a `detail`, and `errors` by field."""

import logging
from collections.abc import Callable, Iterator, Mapping
from http import HTTPStatus
from typing import Any

from django.core import exceptions as django_errors
from django.db import InterfaceError, OperationalError
from django.http import Http404, JsonResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.settings import api_settings

from parlour.core.errors import NotFound, Refusal, TooLarge, Unavailable
from parlour.core.registry import Registry

from .advice import request_advice

CONTENT_TYPE = "application/problem+json"

STORAGE_FAILURES: Registry[Callable[[Exception], str]] = Registry()
"""Each explains a failure of the disk or the database that it knows, and returns "" for any other error."""

logger = logging.getLogger(__name__)


def problem(status: int, code: str, detail: str, **members: object) -> dict[str, Any]:
    title = HTTPStatus(status).phrase
    base = {"type": "about:blank", "title": title, "status": int(status), "code": code, "detail": detail}
    return base | {"errors": {}} | members


def problem_response(refusal: Refusal) -> JsonResponse:
    """For code outside DRF's views."""
    return JsonResponse(
        _refused(refusal), status=refusal.status, headers=refusal.headers, content_type=CONTENT_TYPE
    )


def as_refusal(error: Exception) -> Refusal | None:
    """What to tell the user of an error that is no fault in the code."""
    match error:
        case Refusal():
            return error
        case Http404():
            return NotFound(_("There is nothing here. Check the id, or read the list again."))
        case django_errors.RequestDataTooBig():
            return TooLarge(_("The request is too large. Send less at once."))
        case django_errors.TooManyFieldsSent() | django_errors.TooManyFilesSent():
            return Refusal(_("The request has too many fields. Send fewer."), code="too_many_fields")
    explanation = next(filter(None, (explain(error) for explain in STORAGE_FAILURES)), "")
    if explanation or isinstance(error, OperationalError | InterfaceError):
        refusal = Unavailable(explanation)
        logger.error("%s (%s)", refusal.detail, error)
        return refusal
    return None


def handle_exception(error: Exception, context: Mapping[str, Any]) -> Response:
    headers = {}
    if refusal := as_refusal(error):
        body, headers = _refused(refusal), refusal.headers
    elif isinstance(error, exceptions.ValidationError):
        body = _invalid(error)
    elif isinstance(error, exceptions.APIException):
        body = problem(error.status_code, error.default_code, request_advice(error, context["view"]))
    else:
        logger.exception("Unexpected error", exc_info=error)
        body = problem(500, "server_error", _("Something went wrong on the server. Try again later."))
    return Response(body, status=body["status"], headers=headers, content_type=CONTENT_TYPE)


def _refused(refusal: Refusal) -> dict[str, Any]:
    errors = {refusal.field: [refusal.detail]} if refusal.field else {}
    return problem(refusal.status, refusal.code, refusal.detail, errors=errors, **refusal.extra)


def _invalid(error: exceptions.ValidationError) -> dict[str, Any]:
    faults = list(_faults(error.detail, ()))
    errors: dict[str, list[str]] = {}
    for field, message in faults:
        if field:
            errors.setdefault(field, []).append(message)
    field, message = faults[0]
    code = "unknown_field" if getattr(message, "code", "") == "unknown_field" else "invalid"
    return problem(400, code, f"{field}: {message}" if field else message, errors=errors)


def _faults(detail: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """DRF's nested errors, each with a dotted path such as `hands.S.points`."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _faults(inner, path if key == api_settings.NON_FIELD_ERRORS_KEY else (*path, str(key)))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _faults(inner, path if isinstance(inner, str) else (*path, str(index)))
    elif isinstance(detail, str):
        yield ".".join(path), detail
