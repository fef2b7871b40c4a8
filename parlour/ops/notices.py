"""What the owner is told of the backups, on their own page and on the staff's first one."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from parlour.members.actors import actor_of
from scoring.admin.notices import Notice

from .backups import automatic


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
