"""What Overview tells all staff of the disk and the database, and the owner of the backups."""

from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from parlour.core.integrity import damage_is_recorded
from parlour.members.actors import actor_of
from scoring.staff.notices import Notice

from .backups import automatic
from .disk import Space, disk_space, free_bytes
from .failures import damaged_text, disk_full_text


def damaged_database(request: HttpRequest) -> Notice | None:
    return Notice(damaged_text(), tone="error") if damage_is_recorded() else None


def disk_trouble(request: HttpRequest) -> Notice | None:
    match disk_space():
        case Space.FULL:
            return Notice(disk_full_text(), tone="error")
        case Space.LOW:
            text = _(
                "Only %(size)s is left on the disk of Parlour's computer. "
                "Delete other files there: once it is full, no score can be saved."
            )
            return Notice(text % {"size": filesizeformat(free_bytes())})
    return None


def backup_age(request: HttpRequest) -> Notice | None:
    if not actor_of(request).is_owner:
        return None
    if not (made_at := automatic.last_backup_at()):
        return _notice(_("There is no backup yet."), is_well=False)
    text = _("The last backup is %(age)s old.") % {"age": timesince(made_at)}
    return _notice(text, is_well=not automatic.is_overdue(made_at))


def copy_age(request: HttpRequest) -> Notice | None:
    if not (actor_of(request).is_owner and (folder := automatic.backup_state().second_folder)):
        return None
    if not (made_at := automatic.last_copy_at(folder)):
        return _notice(_("The second folder has no backup. Is its drive plugged in?"), is_well=False)
    text = _("The newest backup in the second folder is %(age)s old.") % {"age": timesince(made_at)}
    return _notice(text, is_well=not automatic.is_overdue(made_at))


def copy_trouble(request: HttpRequest) -> Notice | None:
    notice = copy_age(request)
    return notice if notice and notice.tone == "warning" else None


def _notice(text: str, *, is_well: bool) -> Notice:
    return Notice(text, reverse("ops:backups"), _("Backups"), "success" if is_well else "warning")
