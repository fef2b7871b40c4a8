"""The automatic backups on a parlour's own computer, and their copies in a second folder."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.core.paths import check_writable
from parlour.ops.models import BackupState

from ..reasons import reason_for
from .dump import dump_to
from .files import DRAFT_SUFFIX, SUFFIX, whole_or_absent

MAX_AGE = timedelta(days=1)
OVERDUE_AGE = timedelta(days=2)
KEPT_IN_A_FOLDER = 30
STAMP = "parlour-%Y%m%d-%H%M%SZ"
BEFORE_UPGRADE = "-before-upgrade"


def is_on() -> bool:
    """A hosted site's machines have no lasting folder in common; its operator schedules `parlour backup`."""
    return connection.vendor == "sqlite" or not settings.REDIS_URL


def own_folder() -> Path:
    return settings.DATA_FOLDER / "backups"


def own_backups() -> list[Path]:
    """Newest first. Those dated in the future count too, in case it is the clock that is now wrong."""
    return list(reversed(_dated(own_folder())))


def date_in_name(backup: Path) -> datetime:
    return datetime.strptime(backup.stem.removesuffix(BEFORE_UPGRADE), STAMP).replace(tzinfo=UTC)


def backup_state() -> BackupState:
    return BackupState.objects.first() or BackupState()


def last_backup_at() -> datetime | None:
    """Return the time of the latest backup, whether automatic, downloaded or made by the command."""
    return max(filter(None, [backup_state().last_taken_at, *_stored(own_folder()).values()]), default=None)


def is_overdue(made_at: datetime | None) -> bool:
    return made_at is None or timezone.now() - made_at > OVERDUE_AGE


def new_name(suffix: str = "") -> str:
    return f"{timezone.now().strftime(STAMP)}{suffix}{SUFFIX}"


def note_backup_taken() -> None:
    with write_transaction():
        BackupState.objects.update_or_create(id=1, defaults={"last_taken_at": timezone.now()})


def make_backup(*, suffix: str = "") -> Path:
    own_folder().mkdir(exist_ok=True)
    path = own_folder() / new_name(suffix)
    dump_to(path)
    _prune(own_folder())
    return path


def keep_up() -> None:
    newest = recent_backup()
    # An unplugged drive must not fail this job every hour. Overview tells the owner instead.
    with suppress(Refusal):
        copy_to_second_folder(newest)


def recent_backup() -> Path:
    """Return the newest backup, after making one if the last is a day old."""
    stored = _stored(own_folder())
    recent = [path for path, made_at in stored.items() if timezone.now() - made_at < MAX_AGE]
    return recent[-1] if recent else make_backup()


def copy_to_second_folder(newest: Path) -> None:
    if (folder := backup_state().second_folder) and Path(folder, newest.name) not in _stored(Path(folder)):
        with newest.open("rb") as original, whole_or_absent(Path(folder, newest.name)) as copy:
            shutil.copyfileobj(original, copy)
        _prune(Path(folder))


def last_copy_at(folder: str) -> datetime | None:
    return max(_stored(Path(folder)).values(), default=None)


def set_second_folder(*, folder: str) -> None:
    if folder:
        _check_folder(Path(folder))
    with write_transaction():
        BackupState.objects.update_or_create(id=1, defaults={"second_folder": folder})


def _check_folder(folder: Path) -> None:
    if not folder.is_absolute():
        raise Refusal(_("Give the folder's whole path."), code="relative_folder", field="folder")
    try:
        check_writable(folder)
    except OSError as error:
        detail = _("Cannot use %(path)s: %(reason)s") % {"path": folder, "reason": reason_for(error)}
        raise Refusal(detail, code="cannot_write", field="folder") from error
    if folder.resolve().is_relative_to(settings.DATA_FOLDER.resolve()):
        raise Refusal(_("Choose a folder outside Parlour's own data."), code="own_folder", field="folder")


def _stored(folder: Path) -> dict[Path, datetime]:
    """Oldest first. One dated in the future, by a clock that was wrong, must not put off the next."""
    return {path: made_at for path, made_at in _dated(folder).items() if made_at <= timezone.now()}


def _dated(folder: Path) -> dict[Path, datetime]:
    dated = {}
    with suppress(OSError):  # A drive that is not there holds nothing.
        for path in sorted(folder.glob(f"parlour-*{SUFFIX}")):
            with suppress(ValueError):
                dated[path] = date_in_name(path)
    return dated


def _prune(folder: Path) -> None:
    for path in list(_stored(folder))[:-KEPT_IN_A_FOLDER]:
        path.unlink()
    for draft in folder.glob(
        f"parlour-*{SUFFIX}.*{DRAFT_SUFFIX}"
    ):  # A crash may have left half-written files.
        if timezone.now() - datetime.fromtimestamp(draft.stat().st_mtime, UTC) > MAX_AGE:
            draft.unlink()
