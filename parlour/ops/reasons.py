"""Why a file could not be written, in the reader's language. The system says it in its own."""

import errno

from django.utils.translation import gettext_lazy as _

_REASONS = {
    errno.ENOENT: _("No such file or folder"),
    errno.ENOTDIR: _("Not a folder"),
    errno.EACCES: _("Permission denied"),
    errno.EROFS: _("The drive is read-only"),
    errno.ENOSPC: _("No space left on the drive"),
}


def reason_for(error: OSError) -> str:
    return str(_REASONS.get(error.errno or 0, error.strerror))
