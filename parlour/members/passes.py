"""Signed ids for phones with no account, each good for a day.

A *pass* lets a phone follow one match and claim a seat in it. A *phone token* says which phone has claimed.
"""

from datetime import timedelta
from uuid import UUID

from django.core import signing
from django.http import HttpRequest, HttpResponse

COOKIE = "parlour_pass"
PHONE_COOKIE = "parlour_phone"
LIFETIME = timedelta(hours=24)
_SALT = "parlour.members.passes"
_PHONE_SALT = "parlour.members.passes.phone"


def make_pass(subject_id: UUID) -> str:
    return _sign(subject_id, _SALT)


def subject_of(key: str) -> UUID | None:
    """Returns the id of the pass's match, or None if the pass is forged or has expired."""
    return _unsign(key, _SALT)


def set_pass_cookie(request: HttpRequest, response: HttpResponse, key: str) -> None:
    _set_cookie(request, response, COOKIE, key)


def make_phone_token(phone: UUID) -> str:
    return _sign(phone, _PHONE_SALT)


def phone_of(token: str) -> UUID | None:
    return _unsign(token, _PHONE_SALT)


def set_phone_cookie(request: HttpRequest, response: HttpResponse, token: str) -> None:
    _set_cookie(request, response, PHONE_COOKIE, token)


def _sign(value: UUID, salt: str) -> str:
    return signing.TimestampSigner(salt=salt, sep=".").sign(value.hex)


def _unsign(key: str, salt: str) -> UUID | None:
    try:
        return UUID(signing.TimestampSigner(salt=salt, sep=".").unsign(key, max_age=LIFETIME))
    except signing.BadSignature:
        return None


def _set_cookie(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, LIFETIME, httponly=True, samesite="Lax", secure=request.is_secure())
