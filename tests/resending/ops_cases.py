import tempfile
from functools import cache

from tests.resending.cases import EDIT_FORMS, FORMS

PAGE = "/admin/backups/"


@cache
def drive(name):
    """A folder outside Parlour's data, which lasts until the tests end."""
    return tempfile.TemporaryDirectory(prefix=f"parlour-{name}-")


@FORMS.case("ops:backups")
def _(club):
    return PAGE, {"folder": drive("usb").name}


@EDIT_FORMS.case("ops:backups")
def _(club):
    return PAGE, {"folder": drive("usb").name}, {"folder": drive("cloud").name}
