from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.core.text import clean_line
from parlour.core.versions import lock_for_edit

from .models import Club


def update_club(*, version: int | None = None, **changes: Any) -> Club:
    """Sets the given fields of `Club`."""
    if "name" in changes:
        changes["name"] = clean_line(changes["name"], field="name", max_length=60)
    if "time_zone" in changes and changes["time_zone"] not in available_timezones():
        raise Refusal(_("There is no such time zone."), code="unknown_time_zone", field="time_zone")
    with write_transaction():
        lock_for_edit(Club.objects.get_or_create(id=1)[0], version)
        return Club.objects.update_or_create(id=1, defaults=changes)[0]
