import unicodedata
from collections.abc import Container, Sequence
from itertools import chain, count

from django.utils.translation import gettext as _

from .errors import Refusal

# Controls, lone surrogates, and the marks that would reverse the text around a name.
_UNPRINTABLE_CATEGORIES = {"Cc", "Cs"}
_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_INVISIBLE_CATEGORIES = {"Cf", "Zs"}
_HANGUL_FILLERS = set("\u115f\u1160\u3164\uffa0")  # Unicode calls these letters, but they are blank.


def clean_line(text: str, *, field: str, max_length: int, required: bool = True) -> str:
    """Normalises one line of a user's text to single spaces and NFC, since macOS decomposes Hangul."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if any(unicodedata.category(c) in _UNPRINTABLE_CATEGORIES or c in _DIRECTION_MARKS for c in line):
        raise Refusal(_("Take out the character that cannot be shown."), code="unprintable", field=field)
    if required and all(
        unicodedata.category(c) in _INVISIBLE_CATEGORIES or c in _HANGUL_FILLERS for c in line
    ):
        raise Refusal(_("This cannot be blank."), code="blank", field=field)
    if len(line) > max_length:
        detail = _("Use at most %(most)d characters.") % {"most": max_length}
        raise Refusal(detail, code="too_long", field=field)
    return line


def numbered_apart(names: Sequence[str], taken: Container[str], max_length: int) -> list[str]:
    """Adds " (2)", or a higher number, to all these names if one is taken. `taken` is casefolded."""
    suffixes = chain([""], (f" ({number})" for number in count(2)))
    choices = ([name[: max_length - len(suffix)] + suffix for name in names] for suffix in suffixes)
    return next(choice for choice in choices if not any(name.casefold() in taken for name in choice))
