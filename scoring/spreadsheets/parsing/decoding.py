"""Turns the bytes of a CSV or TSV file into text."""

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from .options import Unclear, Unreadable

# Staff may name any of these. CP950 is Big5 as Windows writes it.
ENCODINGS = ("utf-8", "utf-16", "cp949", "cp932", "gb18030", "cp950", "cp1252", "cp1251")
_DETECTED = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp932", "gb18030", "cp950", "cp1252"]


def decode(content: bytes, encoding: str | None) -> str:
    """Decodes with the encoding that staff named, or else with the one that charset-normalizer finds."""
    if not encoding:
        if (found := from_bytes(content, cp_isolation=_DETECTED).best()) is None:
            message = _("This is not a CSV, TSV or Excel file, or its text encoding has to be named.")
            raise Unclear(message, option="encoding")
        return str(found)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        message = _(
            "Line %(line)d is not %(encoding)s text. Save the file again as CSV UTF-8, or as a workbook."
        )
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(message % {"line": line, "encoding": encoding.upper()}) from error
