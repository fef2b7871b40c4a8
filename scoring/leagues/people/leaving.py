from uuid import UUID, uuid4

from axes.utils import reset as forget_sign_in_attempts
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.members.accounts import set_access
from parlour.members.models import Account, OneUseCode, Player

from ..changes import standings_changed
from ..models import Season
from .identity import Identities, find_people


def anonymise(*, player_id: UUID) -> Player:
    """Forgets a person's names and closes their account, for good. Their results stay."""
    with write_transaction():
        (person,) = find_people([player_id], field="player")
        aliases = Identities.now().aliases(person.pk)
        for account in Account.objects.filter(player__in=aliases):
            _close(account)
        OneUseCode.objects.filter(subject_id__in=aliases).delete()
        name = _("Former member")
        number = Player.objects.filter(name=name, merged_into=None).exclude(pk=person.pk).count() + 1
        Player.objects.filter(pk__in=aliases).update(name=name, nickname=str(number), is_listed=False)
        standings_changed(*Season.objects.values_list("pk", flat=True))
    return Player.objects.get(pk=person.pk)


def _close(account: Account) -> None:
    if account.is_staff:
        raise Conflict(_("An owner must first take this person off the staff."), code="is_staff")
    set_access(account=account, roles=(), is_owner=False, is_active=False)
    forget_sign_in_attempts(username=account.username)
    account.username = f"former-{uuid4().hex}"
    account.set_unusable_password()
    account.save(update_fields=["username", "password"])
