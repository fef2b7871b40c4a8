"""Why a file could not be written, in the reader's language. The system says it in its own."""

import errno
from collections.abc import Callable

from django.utils.translation import gettext


def reason_for(error: OSError, _: Callable[[str], str] = gettext) -> str:
    """The command line passes its own `_`, because Django cannot translate until it has started."""
    reasons = {
        errno.ENOENT: _("No such file or folder"),
        errno.ENOTDIR: _("Not a folder"),
        errno.EACCES: _("Permission denied"),
        errno.EROFS: _("The drive is read-only"),
        errno.ENOSPC: _("No space left on the drive"),
        errno.EIO: _("The drive could not be read or written"),
    }
    return reasons.get(error.errno or 0) or str(error.strerror)
