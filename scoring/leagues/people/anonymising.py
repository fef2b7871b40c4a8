from itertools import count
from uuid import UUID

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from parlour.core.db import write_transaction
from parlour.members.models import Player
from parlour.members.records import update_records

from ..changes import standings_changed
from ..identity import Identities, find_people
from ..models import Season

FORMER_MEMBER = _("Former member")


def anonymise(*, player_id: UUID) -> Player:
    """Forgets a person's names and closes their account, for good. Their results stay."""
    with write_transaction():
        (person,) = find_people([player_id], field="player")
        # This locks the seasons first, as an import does before it locks its own rows.
        standings_changed(*Season.objects.values_list("pk", flat=True))
        update_records("anonymised", person.pk)
        aliases = Identities.now().aliases(person.pk)
        others = former_members().exclude(pk__in=aliases).values_list("nickname", flat=True)
        taken = {nickname.partition("-")[0] for nickname in others}
        number = next(number for number in map(str, count(1)) if number not in taken)
        # A closed season or an undone merge shows a duplicate apart, so each needs a label of its own.
        nicknames = {alias: f"{number}-{nth}" for nth, alias in enumerate(sorted(aliases - {person.pk}), 2)}
        for alias, nickname in (nicknames | {person.pk: number}).items():
            anonymous = {"name": str(FORMER_MEMBER), "nickname": nickname, "is_listed": False}
            Player.objects.filter(pk=alias).exclude(**anonymous).update(**anonymous, version=F("version") + 1)
    return Player.objects.get(pk=person.pk)


def former_members() -> QuerySet[Player]:
    """Returns those who were made anonymous. Their name is in the language that staff were using."""
    names = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names.append(str(FORMER_MEMBER))
    return Player.objects.filter(name__in=names)
