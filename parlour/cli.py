"""The `parlour` command: Django's `manage.py`, with plain words for what staff can put right themselves."""

import errno
import gettext
import io
import locale
import os
import sys
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line, get_commands, load_command_class
from django.db import Error as DatabaseFailure
from django.db import InterfaceError, OperationalError
from django.utils import translation

from parlour.core.errors import Refusal
from parlour.core.integrity import is_damage, record_damage
from parlour.ops.failures import diagnose
from parlour.ops.reasons import reason_for

# These work on a first run too. `serve` and `restore` do the same, once they have dealt with any damage.
PREPARED_FIRST = {"audit", "backup", "createsuperuser", "import_results", "reset_password"}
EVERYDAY = ("serve", "backup", "restore", "audit", "import_results", "check_ruleset", "reset_password")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "parlour.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Korean Windows console cannot show every name, and a log must not lag behind.
            stream.reconfigure(errors="replace", line_buffering=True)
    language = _console_language()
    # Django cannot translate the news that it failed to start.
    _ = gettext.translation("django", Path(__file__).parent / "ops/locale", [language], fallback=True).gettext

    try:
        _run(language)
    except (Refusal, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except DatabaseFailure as error:
        if explanation := _explain(error):
            sys.exit(explanation)
        if not isinstance(error, OperationalError | InterfaceError):
            raise
        sys.exit(_("The database cannot be used: %(reason)s") % {"reason": str(error).partition("\n")[0]})
    except OSError as error:
        if error.filename is not None:
            sys.exit(
                _("Cannot use %(path)s: %(reason)s")
                % {"path": error.filename, "reason": reason_for(error, _)}
            )
        if error.errno not in (errno.ENOSPC, errno.EIO):
            raise
        sys.exit(reason_for(error, _))


def _console_language() -> str:
    """The variables count even where their locale is not installed. Windows sets none of them."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    return "ko" if (named or locale.getlocale()[0] or "").lower().startswith(("ko_", "korean")) else "en"


def _explain(error: DatabaseFailure) -> str:
    if not is_damage(error):
        return diagnose(error)
    from parlour.ops.recovery import damage_report  # It needs Django set up.

    record_damage()
    return damage_report()


def _run(language: str) -> None:
    django.setup()
    translation.activate(language)
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        sys.stdout.write(_overview())
        return
    if PREPARED_FIRST.intersection(sys.argv[1:2]) and not {"-h", "--help"}.intersection(sys.argv):
        call_command("prepare")
    execute_from_command_line(["parlour", *sys.argv[1:]])


def _overview() -> str:
    """Django's own list would bury these among some forty that staff should leave alone."""
    apps = get_commands()
    commands = "".join(f"  {name:<16}{load_command_class(apps[name], name).help}\n" for name in EVERYDAY)
    return (
        f"usage: parlour COMMAND [options]\n\n{commands}\n"
        "`parlour COMMAND --help` lists a command's options, and `parlour help` Django's commands too.\n"
    )
