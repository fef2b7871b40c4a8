from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.members.models import Player
from parlour.members.records import update_records

from ..changes import standings_changed
from ..models import Season
from .identity import Identities, find_people


def anonymise(*, player_id: UUID) -> Player:
    """Forgets a person's names and closes their account, for good. Their results stay."""
    with write_transaction():
        (person,) = find_people([player_id], field="player")
        aliases = Identities.now().aliases(person.pk)
        update_records("anonymised", person.pk)
        name = _("Former member")
        number = Player.objects.filter(name=name, merged_into=None).exclude(pk=person.pk).count() + 1
        Player.objects.filter(pk__in=aliases).update(name=name, nickname=str(number), is_listed=False)
        standings_changed(*Season.objects.values_list("pk", flat=True))
    return Player.objects.get(pk=person.pk)
