"""One-use codes: 128 bits, stored hashed, and spent by being deleted.

A code is derived from its row and the secret key. So staff can be shown an unused one again, while the
database or a backup alone gives none away.
"""

import hashlib
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode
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
    purpose: Purpose,
    *,
    subject_id: UUID | None = None,
    by: Account | None = None,
    roles: Sequence[str] = (),
    batch: UUID | None = None,
) -> IssuedCode:
    """Replaces any earlier code for the same purpose and subject."""
    now, batch = timezone.now(), batch or uuid4()
    issued = IssuedCode(_derive(purpose, batch, subject_id), now + LIFETIMES[purpose])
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
            batch=batch,
        )
    return issued


def pending_codes(purpose: Purpose) -> QuerySet[OneUseCode]:
    return OneUseCode.objects.filter(purpose=purpose, expires_at__gt=timezone.now())


def code_of(row: OneUseCode) -> str | None:
    """Returns None for a code made under another secret key, as after a restore. Its link still works."""
    code = _derive(row.purpose, row.batch, row.subject_id)
    return code if digest_of(code) == row.digest else None


def find_code(purpose: Purpose, code: str) -> OneUseCode:
    """Finds a code without spending it, because a chat app opens a link just to draw its preview."""
    if found := pending_codes(purpose).filter(digest=digest_of(code)).first():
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


def _derive(purpose: str, batch: UUID | None, subject_id: UUID | None) -> str:
    signature = salted_hmac(f"parlour.codes.{purpose}", f"{batch}:{subject_id}", algorithm="sha256")
    return urlsafe_base64_encode(signature.digest()[:16])
