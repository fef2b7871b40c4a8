"""The backups that a parlour's own computer makes unasked, and their copies in a second folder."""

import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.ops.models import BackupState

from .dump import dump_to
from .files import SUFFIX, whole_or_absent

MAX_AGE = timedelta(days=1)
KEPT_IN_A_FOLDER = 30
STAMP = "parlour-%Y%m%d-%H%M%SZ"
PATTERN = f"parlour-{'[0-9]' * 8}-{'[0-9]' * 6}Z*{SUFFIX}"


def is_on() -> bool:
    """A hosted site's machines have no lasting folder in common; its operator schedules `parlour backup`."""
    return not settings.REDIS_URL


def own_folder() -> Path:
    return settings.DATA_FOLDER / "backups"


def backup_state() -> BackupState:
    return BackupState.objects.first() or BackupState()


def last_backup_at() -> datetime | None:
    """Of any backup: automatic, downloaded or made by the command."""
    return max(filter(None, [backup_state().last_taken_at, *_stored(own_folder()).values()]), default=None)


def note_backup_taken() -> None:
    with write_transaction():
        BackupState.objects.update_or_create(id=1, defaults={"last_taken_at": timezone.now()})


def make_backup(*, suffix: str = "") -> Path:
    own_folder().mkdir(exist_ok=True)
    path = own_folder() / f"{timezone.now().strftime(STAMP)}{suffix}{SUFFIX}"
    dump_to(path)
    _prune(own_folder())
    return path


def keep_up() -> None:
    """Back up if the last backup is a day old, and see that the second folder has the newest."""
    stored = _stored(own_folder())
    recent = [path for path, made_at in stored.items() if timezone.now() - made_at < MAX_AGE]
    newest = recent[-1] if recent else make_backup()
    if (folder := backup_state().second_folder) and not Path(folder, newest.name).exists():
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
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        detail = _("Cannot use %(path)s: %(reason)s") % {"path": folder, "reason": error.strerror}
        raise Refusal(detail, code="cannot_write", field="folder") from error
    if folder.resolve().is_relative_to(settings.DATA_FOLDER.resolve()):
        raise Refusal(_("Choose a folder outside Parlour's own data."), code="own_folder", field="folder")


def _stored(folder: Path) -> dict[Path, datetime]:
    """Oldest first. One dated in the future, by a clock that was wrong, must not put off the next."""
    now = timezone.now()
    stamps = {path: path.name[: len(now.strftime(STAMP))] for path in sorted(folder.glob(PATTERN))}
    return {
        path: datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
        for path, stamp in stamps.items()
        if stamp <= now.strftime(STAMP)
    }


def _prune(folder: Path) -> None:
    for path in list(_stored(folder))[:-KEPT_IN_A_FOLDER]:
        path.unlink()
