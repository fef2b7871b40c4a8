"""What a change to a person does to their account and their invitations."""

from uuid import UUID, uuid4

from axes.utils import reset as forget_sign_in_attempts
from django.utils.translation import gettext as _

from parlour.core.errors import Conflict

from .accounts import set_access
from .models import Account, OneUseCode, Player
from .records import PlayerRecords


def _cancel_invitations(player_ids: set[UUID]) -> None:
    OneUseCode.objects.filter(subject_id__in=player_ids).delete()


def _cancel_invitations_to_duplicates(player_ids: set[UUID]) -> None:
    duplicates = Player.objects.filter(pk__in=player_ids, merged_into__isnull=False)
    _cancel_invitations(set(duplicates.values_list("pk", flat=True)))


def _close_accounts(player_ids: set[UUID]) -> None:
    _cancel_invitations(player_ids)
    for account in Account.objects.filter(player__in=player_ids):
        if account.is_staff:
            raise Conflict(_("An owner must first take this person off the staff."), code="is_staff")
        set_access(account=account, roles=(), is_owner=False, is_active=False)
        forget_sign_in_attempts(username=account.username)
        account.username = f"former-{uuid4().hex}"
        account.set_unusable_password()
        account.save(update_fields=["username", "password"])


ACCOUNT_RECORDS = PlayerRecords(
    models=[Player, Account, OneUseCode],
    blocked=_cancel_invitations,
    merged=_cancel_invitations_to_duplicates,
    unmerged=None,
    anonymised=_close_accounts,
)
