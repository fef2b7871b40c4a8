"""Optimistic locking: an edit says which version it began from, and is refused if that is out of date."""

from typing import TypeVar

from django.utils.translation import gettext as _

from .errors import Conflict, NotFound
from .models import Versioned

Row = TypeVar("Row", bound=Versioned)


class StaleVersion(Conflict):
    code = "stale_version"

    def __init__(self, present: int) -> None:
        detail = _("Someone else has changed this meanwhile. Look at it again before you save.")
        super().__init__(detail, field="version", version=present)


def lock_for_edit(row: Row, version: int | None = None) -> Row:
    """Returns the row as it is stored now, locked and at its next version. Call it in a transaction.

    `version` is the one that the editor last saw. Without one, the edit is made whatever has happened since.
    """
    stored = type(row)._default_manager.select_for_update(no_key=True).filter(pk=row.pk).first()
    if stored is None:
        raise NotFound(_("Someone else has deleted this meanwhile."))
    if version not in (None, stored.version):
        raise StaleVersion(stored.version)
    stored.version += 1
    stored.save(update_fields=["version"])
    return stored
