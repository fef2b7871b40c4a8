"""Reads the log from a cursor, and prunes it.

Ids cannot order the log: on PostgreSQL a lower one may commit later, after a reader has passed it. So a
change has no position until a reader finds it committed, and gives it that of a new checkpoint.
"""

import re
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal

from .models import Change, Checkpoint

KEPT_FOR = timedelta(days=30)
ROWS_A_PAGE = 5000
ROWS_A_DELETE = 5000


class CursorExpired(Refusal):
    status = HTTPStatus.GONE
    code = "cursor_expired"

    def __init__(self) -> None:
        detail = _(
            "This cursor is too old, or is from before a restore. Get a new one, and read everything again."
        )
        super().__init__(detail, field="since")


class Cursor(NamedTuple):
    position: int
    token: UUID
    change_id: int | None = None
    """The last change that was read, if some of its checkpoint's are still to come."""

    def __str__(self) -> str:
        return f"{self.position}.{self.token.hex}" + (f".{self.change_id}" if self.change_id else "")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := re.fullmatch(r"(\d{1,18})\.([0-9a-f]{32})(?:\.(\d{1,18}))?", text)):
            raise Refusal(_("This is no cursor. Send the one that the last answer gave."), field="since")
        position, token, change_id = parts.groups()
        return cls(int(position), UUID(token), int(change_id) if change_id else None)


class Page(NamedTuple):
    subjects: list[tuple[str, UUID]]
    """Each kind and id once, in the order in which they first changed."""
    cursor: Cursor
    has_more: bool


def present_cursor() -> Cursor:
    """Returns a cursor that is past every change that has been committed."""
    unplaced = Change.objects.filter(position=None)
    # After a large import PostgreSQL expects many, and would answer `exists()` by reading the whole log.
    first_unplaced = unplaced.order_by("position", "pk").values("pk")[:1]
    while True:
        # In this order, so that a change which another reader places meanwhile is not missed by both.
        has_unplaced, latest = bool(first_unplaced.all()), Checkpoint.objects.order_by("position").last()
        if latest and not has_unplaced:
            return Cursor(latest.position, latest.token)
        # Of two readers who want the same position, the second waits for the first, fails, and looks again.
        with suppress(IntegrityError), write_transaction():
            made = Checkpoint.objects.create(position=latest.position + 1 if latest else 1)
            unplaced.update(position=made.position)
            return Cursor(made.position, made.token)


def changes_since(cursor: Cursor, concerns: Q, *, most: int) -> Page:
    """`concerns` selects the changes that the reader may be told of."""
    present = present_cursor()
    later = Q(position__gt=cursor.position)
    if cursor.change_id:
        later = Q(position__gte=cursor.position) & (later | Q(pk__gt=cursor.change_id))
    changes = Change.objects.filter(later, concerns, position__lte=present.position).order_by(
        "position", "pk"
    )
    rows: list[Any] = list(changes.values_list("kind", "subject", "position", "pk")[: ROWS_A_PAGE + 1])
    subjects: dict[tuple[str, UUID], None] = {}
    taken = 0
    for kind, subject, _position, _pk in rows[:ROWS_A_PAGE]:
        if len(subjects) == most and (kind, subject) not in subjects:
            break
        subjects[kind, subject], taken = None, taken + 1
    position, change_id = rows[taken - 1][2:] if taken < len(rows) else (present.position, None)
    # Only now, since pruning removes a checkpoint before the changes that its cursor would need.
    tokens = dict(Checkpoint.objects.filter(pk__in=[cursor.position, position]).values_list("pk", "token"))
    if tokens.get(cursor.position) != cursor.token:
        raise CursorExpired
    return Page(list(subjects), Cursor(position, tokens[position], change_id), taken < len(rows))


def prune() -> None:
    """Forgets what no cursor that was handed out within `KEPT_FOR` can need."""
    present_cursor()
    old = Checkpoint.objects.filter(made_at__lt=timezone.now() - KEPT_FOR)
    # The newest of these was still being handed out until the next one was made.
    if not (first_kept := old.order_by("position").last()):
        return
    with write_transaction():
        Checkpoint.objects.filter(position__lt=first_kept.position).delete()
    needless = Change.objects.filter(position__lt=first_kept.position).values("pk")
    while needless.exists():
        with write_transaction():
            Change.objects.filter(pk__in=needless[:ROWS_A_DELETE]).delete()


def forget_all() -> None:
    """Expires every cursor. A restore calls it, since it replaces all rows without recording any."""
    Checkpoint.objects.all().delete()
    Change.objects.all().delete()
