"""Bytes to text. A sheet is too short for statistics, so a legacy encoding is told by its letters."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress

from django.utils.translation import gettext as _

from .options import Unclear, Unreadable
from .words import is_heading

SAMPLE_BYTES = 20_000
CONVINCING = 0.6

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The bytes of each encoding's everyday letters. Text in another encoding, misread, strays outside them.
_EVERYDAY: dict[str, Callable[[bytes], bool]] = {
    "cp949": lambda code: 0xB0 <= code[0] <= 0xC8 and code[1] >= 0xA1,
    "cp932": lambda code: len(code) == 2 and (code[0] in {0x82, 0x83} or 0x88 <= code[0] <= 0x98),
    "gb18030": lambda code: len(code) == 2 and 0xB0 <= code[0] <= 0xD7 and code[1] >= 0xA1,
    "cp950": lambda code: 0xA4 <= code[0] <= 0xC6,
}
ENCODINGS = ("utf-8", "utf-16", *_EVERYDAY, "cp1252", "cp1251")


def decode(content: bytes, encoding: str | None) -> str:
    encoding = encoding or _declared(content) or _guessed(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        message = _(
            "Line %(line)d is not %(encoding)s text. Save the file again as CSV UTF-8, or as a workbook."
        )
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(message % {"line": line, "encoding": encoding.upper()}) from error


def _declared(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:SAMPLE_BYTES]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    if even + odd > len(head) / 100 + 10 or content.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff")):
        raise Unreadable(_("This is not a CSV, TSV or Excel file."))
    return None


def _guessed(content: bytes) -> str:
    with suppress(UnicodeDecodeError):
        content.decode()
        return "utf-8"
    lines = b"\n".join(line for line in content.splitlines() if not line.isascii())[:SAMPLE_BYTES]
    damaged = lines.decode(errors="replace")
    if damaged.count("\ufffd") * 5 < len(re.findall(r"[^\x00-\x7f]", damaged)):
        return "utf-8"
    scores = {encoding: _likelihood(lines, encoding) for encoding in (*_EVERYDAY, "cp1252")}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < CONVINCING:
        raise Unclear(_("The file's text encoding cannot be told. Say which it is."), option="encoding")
    return best


def _likelihood(sample: bytes, encoding: str) -> float:
    """The share of everyday letters, plus one if a heading can be read."""
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(sample + b"\n" * (len(sample) < SAMPLE_BYTES))
    except UnicodeDecodeError:
        return 0
    letters = re.findall(r"[^\x00-\x7f]", text)
    if not letters:
        return 0
    if encoding == "cp1252":  # Accents come one or two at a time.
        return (
            1.01 * len(re.findall(r"(?<![^\x00-\x7f])[^\x00-\x7f](?![^\x00-\x7f]{2})", text)) / len(letters)
        )
    everyday = sum(_EVERYDAY[encoding](letter.encode(encoding)) for letter in letters)
    return everyday / len(letters) + any(map(is_heading, re.findall(r"[^\x00-\x7f]{2,}", text)))
