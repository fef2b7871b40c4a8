"""Invitations, accounts and staff roles."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from axes.utils import reset as lift_lockouts
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise
from knox.models import AuthToken

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Forbidden, Refusal
from parlour.core.versions import lock_for_edit

from .codes import IssuedCode, Purpose, bad_code, code_of, issue_code, pending_codes, spend_code
from .models import MAX_USERNAME_LENGTH, Account, OneUseCode, Player, Role
from .records import update_records

MAX_PASSWORD_LENGTH = 128


class Invitation(NamedTuple):
    player: Player
    groups: list[StrOrPromise]
    expires_at: datetime
    batch: UUID | None
    code: str | None


def invite(
    *, player: Player, by: Account, roles: Sequence[str] = (), batch: UUID | None = None
) -> IssuedCode:
    """Issues a code that makes the player a member or, if they are one, lets them choose a new password.

    It replaces any pending invitation of theirs, and grants that one's staff groups too.
    """
    with write_transaction():
        roles = sorted({*roles, *_pending_roles(player)})
        _check_may_invite(by, player, roles)
        return issue_code(Purpose.INVITATION, subject_id=player.pk, by=by, roles=roles, batch=batch)


def cancel_invitation(*, player: Player, by: Account) -> None:
    with write_transaction():
        _check_may_invite(by, player, _pending_roles(player))
        pending_codes(Purpose.INVITATION).filter(subject_id=player.pk).delete()


def may_invite(inviter: Account, player: Player) -> bool:
    return _may_invite(inviter, player, _pending_roles(player))


def pending_invitations(viewer: Account, **filters: UUID) -> list[Invitation]:
    """Lists by name only the invitations that the viewer could make, since whoever sees a link can use it."""
    rows = {row.subject_id: row for row in pending_codes(Purpose.INVITATION).filter(**filters)}
    players = Player.objects.filter(pk__in=rows).select_related("account").order_by("name", "nickname", "id")
    return [
        Invitation(player, [Role(role).label for role in row.roles], row.expires_at, row.batch, code_of(row))
        for player in players
        if _may_invite(viewer, player, (row := rows[player.pk]).roles)
    ]


def join(*, code: str, username: str, password: str) -> Account:
    with write_transaction():
        invitation = spend_code(Purpose.INVITATION, code)
        player = Player.objects.filter(pk=invitation.subject_id).first() if invitation.subject_id else None
        # The player may have joined the staff, or the inviter left it, since the code was made.
        if not (
            player and invitation.issued_by and _may_invite(invitation.issued_by, player, invitation.roles)
        ):
            raise bad_code()
        account = Account.objects.filter(player=player).first() or Account(player=player)
        account.roles = sorted({*account.roles, *invitation.roles})
        account.is_active = True
        return _save_credentials(account, username, password)


def has_owner() -> bool:
    return Account.objects.filter(is_owner=True).exists()


def create_owner(*, username: str, password: str) -> Account:
    with write_transaction():
        OneUseCode.objects.filter(purpose=Purpose.SETUP).delete()
        return _save_credentials(Account(is_owner=True), username, password)


def set_password(*, account: Account, password: str) -> None:
    """Signs the account out everywhere."""
    with write_transaction():
        _save_credentials(account, account.username, password)


def set_access(
    *, account: Account, roles: Sequence[str], is_owner: bool, is_active: bool, version: int | None = None
) -> None:
    with write_transaction():
        owners = list(Account.objects.select_for_update().filter(is_owner=True, is_active=True))
        stored = lock_for_edit(account, version)
        if owners == [account] and not (is_owner and is_active):
            raise Conflict(_("The parlour needs at least one owner."), code="last_owner", field="is_owner")
        account.roles = sorted({Role(role).value for role in roles})
        account.is_owner, account.is_active = is_owner, is_active
        account.save(update_fields=["roles", "is_owner", "is_active"])
        if stored.is_active and not is_active:
            AuthToken.objects.filter(user=account).delete()
            OneUseCode.objects.filter(issued_by=account).delete()
            if account.player_id:
                update_records("blocked", account.player_id)


def _pending_roles(player: Player) -> list[str]:
    pending = pending_codes(Purpose.INVITATION).filter(subject_id=player.pk).first()
    return pending.roles if pending else []


def _may_invite(inviter: Account, player: Player, roles: Sequence[str]) -> bool:
    account = getattr(player, "account", None)
    # Accepting an invitation lifts a block.
    needs_owner = bool(roles or (account and (account.is_staff or not account.is_active)))
    return inviter.is_active and (inviter.is_owner if needs_owner else inviter.is_staff)


def _check_may_invite(inviter: Account, player: Player, roles: Sequence[str]) -> None:
    # The caller's copy of the player may be from before they joined or were blocked.
    if not _may_invite(inviter, Player.objects.get(pk=player.pk), roles):
        raise Forbidden(_("Only an owner can invite staff, or someone who may not sign in."))


def _save_credentials(account: Account, username: str, password: str) -> Account:
    account.username = Account.normalize_username(username)
    try:
        Account._meta.get_field("username").clean(account.username, account)
    except ValidationError as error:
        detail = _("Use 1 to %(most)d letters, digits or @ . + - _ marks, with no spaces.")
        raise Refusal(
            detail % {"most": MAX_USERNAME_LENGTH}, code="bad_username", field="username"
        ) from error
    try:
        validate_password(password, account)
    except ValidationError as error:
        detail = _(
            "This password is easy to guess. Use at least 8 characters, such as a few unrelated words."
        )
        raise Refusal(detail, code="weak_password", field="password") from error
    account.set_password(password)
    try:
        account.save()
    except IntegrityError as error:
        raise Refusal(
            _("Someone already has this username."), code="username_taken", field="username"
        ) from error
    AuthToken.objects.filter(user=account).delete()
    lift_lockouts(username=account.username)
    return account
