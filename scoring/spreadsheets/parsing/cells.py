"""Cleans and interprets the text of one cell, however it was typed."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from .limits import MAX_SCORE

NOTHING = frozenset({"", "-", "--", "–", "—", "ー", "－", "−", ".", "·", "/", "×", "불참", "결석", "欠席"})
_ABSENT = NOTHING | {
    "x",
    "n/a",
    "na",
    "dnp",
    "abs",
    "absent",
    "bye",
    "휴식",
    "휴",
    "쉼",
    "休",
    "休み",
    "缺席",
}
FORMULA_STARTS = ("=", "+", "-", "@", "'", "＝", "＋", "－", "＠")

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?]|#+)")
_SIGNS = str.maketrans(dict.fromkeys("−–—‐▲△", "-") | dict.fromkeys(" '’", ""))
_NUMBER = re.compile(
    r"(?P<before>[-+(±]?)(?P<digits>[\d.,]{1,30})(?P<exponent>e[-+]?\d\d?)?(?P<after>[-)]?)(점|点|分|pts?)?",
    re.ASCII,
)
_POINT_DECIMAL = re.compile(r"([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+")
_COMMA_DECIMAL = re.compile(r"([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?")
_EITHER_MARK = re.compile(r"\D?[1-9]\d{0,2}\.\d{3}\D?")


@lru_cache(maxsize=1 << 14)
def clean(text: str) -> str:
    """Returns the text in NFC, on one line, without invisible characters. Equal cells share memory."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


@lru_cache(maxsize=1 << 14)
def number(text: str, decimal_mark: str | None = None) -> Decimal | None:
    """The cell's number. Scores have two decimals at most, so a mark before three digits groups thousands."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).translate(_SIGNS).lower())
    if not found or found["before"] + found["after"] not in {"", "+", "±", "-", "()"}:
        return None
    digits = found["digits"]
    comma_first = decimal_mark == "," or (decimal_mark is None and could_group_thousands(digits))
    if found["exponent"]:
        digits, comma_first = digits.replace(",", "."), False
    if _COMMA_DECIMAL.fullmatch(digits) and (comma_first or not _POINT_DECIMAL.fullmatch(digits)):
        digits = digits.replace(".", "").replace(",", ".")
    elif _POINT_DECIMAL.fullmatch(digits):
        digits = digits.replace(",", "")
    else:
        return None
    value = min(Decimal(digits + (found["exponent"] or "")), MAX_SCORE)  # So that any sum stays exact.
    return -value if found["before"] == "-" or found["after"] else value


def could_group_thousands(text: str) -> bool:
    """Whether the text is like 1.200, whose point may mark either thousands or decimals."""
    return bool(_EITHER_MARK.fullmatch(text))


def marks_absence(text: str) -> bool:
    """Whether this text in a player's own column says that they did not play."""
    return text.lower() in _ABSENT


def is_error(text: str) -> bool:
    return bool(_SPREADSHEET_ERROR.fullmatch(text))


def guarded(text: str, *, formulas: bool = True) -> str:
    """Puts an apostrophe before text that would be taken for a formula, an error or an empty cell."""
    is_risky = text.startswith(FORMULA_STARTS if formulas else "'") or text in NOTHING or is_error(text)
    return f"'{text}" if text and is_risky else text


def unguarded(text: str) -> str:
    return text[1:] if guarded(text[1:]) == text else text


def plain(value: Decimal) -> str:
    """The number with no exponent and no needless zeros."""
    return f"{value.normalize() + 0:f}"


def spelling_key(name: str) -> str:
    """Names are one player's only if they differ in no more than case, width, spacing or composition."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
