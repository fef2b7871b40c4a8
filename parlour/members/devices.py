"""Pairs tablets and wall displays, and authenticates them by their tokens."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import OperationalError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.core.registry import Registry

from .codes import IssuedCode, Purpose, digest_of, issue_code, spend_code
from .models import Account, Device

TOKEN_PREFIX = "device_"  # noqa: S105
COOKIE = "parlour_device"
COOKIE_LIFETIME = timedelta(days=400)  # The most that browsers allow. Every page renews it.
LAST_SEEN_PRECISION = timedelta(seconds=30)

TABLE_NAMES: Registry[Callable[[UUID], str]] = Registry()
"""The tables app is a higher layer, so it registers here how to find a table's name."""


def issue_pairing(*, table_id: UUID | None, by: Account | None, batch: UUID | None = None) -> IssuedCode:
    """Issues a code for a table's tablet, or for a wall display if `table_id` is None."""
    return issue_code(Purpose.PAIRING, subject_id=table_id, by=by, batch=batch)


def pair_device(*, code: str, request_key: str | None = None) -> tuple[Device, str]:
    """The token follows from `request_key`, so the same request sent again gets the same device."""
    signature = salted_hmac("parlour.devices", request_key or secrets.token_hex(), algorithm="sha256")
    token = TOKEN_PREFIX + urlsafe_base64_encode(signature.digest())
    try:
        with write_transaction():
            table_id = spend_code(Purpose.PAIRING, code).subject_id
            kind = Device.Kind.TABLET if table_id else Device.Kind.WALL
            return Device.objects.create(kind=kind, table_id=table_id, token_digest=digest_of(token)), token
    except Refusal:
        if device := authenticate_device(token):
            return device, token
        raise


def revoke_device(*, device: Device) -> None:
    with write_transaction():
        paired_devices().filter(pk=device.pk).update(revoked_at=timezone.now())


def paired_devices() -> QuerySet[Device]:
    return Device.objects.filter(revoked_at=None).order_by("paired_at")


def authenticate_device(token: str) -> Device | None:
    """Returns the device with this token, and records when it was last seen for the floor page."""
    device = paired_devices().filter(token_digest=digest_of(token)).first()
    now = timezone.now()
    if device and now - device.last_seen_at > LAST_SEEN_PRECISION:
        # A full disk must not keep a tablet from reading its match.
        with suppress(OperationalError), write_transaction():
            Device.objects.filter(pk=device.pk).update(last_seen_at=now)
    return device


def set_token_cookie(request: HttpRequest, response: HttpResponse, token: str) -> None:
    secure = request.is_secure()
    response.set_cookie(COOKIE, token, COOKIE_LIFETIME, httponly=True, samesite="Lax", secure=secure)
