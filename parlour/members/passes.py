"""Read-only passes: a signed id that lets a phone follow one match for a day, with no account."""

from datetime import timedelta
from uuid import UUID

from django.core import signing
from django.http import HttpRequest, HttpResponse

COOKIE = "parlour_pass"
LIFETIME = timedelta(hours=24)
_SALT = "parlour.members.passes"


def make_pass(subject_id: UUID) -> str:
    return signing.TimestampSigner(salt=_SALT, sep=".").sign(subject_id.hex)


def subject_of(key: str) -> UUID | None:
    """Returns the id of the pass's match, or None if the pass is forged or has expired."""
    try:
        return UUID(signing.TimestampSigner(salt=_SALT, sep=".").unsign(key, max_age=LIFETIME))
    except signing.BadSignature:
        return None


def set_pass_cookie(request: HttpRequest, response: HttpResponse, key: str) -> None:
    response.set_cookie(COOKIE, key, LIFETIME, httponly=True, samesite="Lax", secure=request.is_secure())
