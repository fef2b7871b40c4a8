"""One-use codes: 128 random bits, stored hashed, and spent by being deleted."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal

from .models import Account, OneUseCode

Purpose = OneUseCode.Purpose

LIFETIMES = {
    Purpose.SETUP: timedelta(days=7),
    Purpose.INVITATION: timedelta(days=14),
    Purpose.PAIRING: timedelta(minutes=30),
}


class IssuedCode(NamedTuple):
    code: str
    expires_at: datetime


def digest_of(secret: str) -> str:
    """The secrets are random, so a quick hash is as good as a slow one."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_code(
    purpose: Purpose, *, subject_id: UUID | None = None, by: Account | None = None, roles: Sequence[str] = ()
) -> IssuedCode:
    """Replaces any earlier code for the same purpose and subject."""
    now = timezone.now()
    issued = IssuedCode(secrets.token_urlsafe(16), now + LIFETIMES[purpose])
    with write_transaction():
        OneUseCode.objects.filter(expires_at__lte=now).delete()
        OneUseCode.objects.filter(purpose=purpose, subject_id=subject_id).delete()
        OneUseCode.objects.create(
            digest=digest_of(issued.code),
            purpose=purpose,
            subject_id=subject_id,
            issued_by=by,
            roles=list(roles),
            expires_at=issued.expires_at,
        )
    return issued


def find_code(purpose: Purpose, code: str) -> OneUseCode:
    """Looks without spending, so that opening a link (or a chat app's preview of it) does no harm."""
    usable = OneUseCode.objects.filter(purpose=purpose, expires_at__gt=timezone.now())
    if found := usable.filter(digest=digest_of(code)).first():
        return found
    raise bad_code()


def spend_code(purpose: Purpose, code: str) -> OneUseCode:
    """Call inside the transaction that uses the code. Of two callers at once, one is refused."""
    found = find_code(purpose, code)
    deleted, _kinds = OneUseCode.objects.filter(pk=found.pk).delete()
    if not deleted:
        raise bad_code()
    return found


def bad_code() -> Refusal:
    detail = _("This code has been used or has expired. Ask the staff for a new one.")
    return Refusal(detail, code="bad_code", field="code")
