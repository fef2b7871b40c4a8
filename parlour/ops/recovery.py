"""Getting a parlour back from its automatic backups, when its database is damaged, empty or missing."""

import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.integrity import check_integrity, database_file

from .backups import automatic
from .backups.restore import check_backup, is_empty, restore
from .prepare import prepare


def backups_on_offer() -> list[Path]:
    """The automatic backups, newest first, if the database is empty."""
    backups = automatic.own_backups()
    return backups if backups and is_empty() else []


def newest_usable_backup() -> Path:
    """A failing disk may have spoiled some backups too, so each is read to its end."""
    for path in automatic.own_backups():
        with suppress(Refusal, OSError), path.open("rb") as backup:
            check_backup(backup)
            return path
    detail = _("There is no usable backup in %(folder)s. Restore a copy from elsewhere with:\n  %(command)s")
    raise Refusal(detail % {"folder": automatic.own_folder(), "command": _command("restore", "FILE")})


def describe(backup: Path) -> str:
    age = timesince(automatic.date_in_name(backup))
    return _("%(age)s old (%(name)s)") % {"name": backup.name, "age": age}


def replace_damaged_database(path: Path) -> str:
    """Set the damaged file aside, restore a backup, and say what was done. No server may be running."""
    with path.open("rb") as backup:
        check_backup(backup)
        folder = _set_aside()
        prepare()
        restore(backup)
    done = _(
        "The backup is restored, and the damaged file is kept in %(folder)s. "
        "If backups were copied to a second folder, name it again on the Backups page."
    )
    return done % {"folder": folder}


def _set_aside() -> Path:
    connection.close()
    folder = settings.DATA_FOLDER / timezone.now().strftime("damaged-%Y%m%d-%H%M%SZ")
    folder.mkdir(exist_ok=True)
    # The log goes first: left behind, it would be taken for the new database's.
    for suffix in ("-wal", "-shm", "-journal", ""):
        if (part := Path(f"{database_file()}{suffix}")).exists():
            part.rename(folder / part.name)
    check_integrity()  # Clears the record of the damage.
    return folder


def damage_report() -> str:
    """For the console: what is wrong, and the command that puts it right."""
    what = _("The database file %(path)s is damaged.") % {"path": database_file()}
    try:
        backup = newest_usable_backup()
    except Refusal as refusal:
        return f"{what}\n{refusal.detail}"
    remedy = _(
        "The newest backup is %(backup)s. Whatever was entered after it must be entered again.\n"
        "With Parlour closed, this command restores it and sets the damaged file aside:\n  %(command)s"
    )
    return f"{what}\n{remedy % {'backup': describe(backup), 'command': _command('restore', '--newest')}}"


def empty_report() -> str:
    """For the console, or "" if there is nothing to offer."""
    if not (backups := backups_on_offer()):
        return ""
    text = _(
        "The database is empty, but this computer has backups. The newest is %(backup)s.\n"
        "To get your parlour back, choose it on the set-up page, or run:\n  %(command)s"
    )
    return text % {"backup": describe(backups[0]), "command": _command("restore", "--newest")}


def _command(*arguments: str) -> str:
    """In full, because neither `make run` nor the Windows launcher puts `parlour` on the PATH."""
    words = [sys.executable, "-m", "parlour", *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
