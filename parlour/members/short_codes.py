"""Eight digits that stand for a pairing code, for a device that cannot open its link.

An app on an iPad's home screen has its own cookies, and links open in Safari. Digits are easier to guess than
the link, so tries are limited for each address and for everyone together.
"""

import re

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.rates import Rate

from .codes import Purpose, code_of, digest_of, pending_codes

DIGITS = 8
TRIES = Rate("short-codes", per_minute=10)
EVERYONES_TRIES = Rate("all-short-codes", per_minute=60)


def short_code_of(code: str) -> str:
    """Such as "0412 7793"."""
    digits = f"{int(digest_of(f'short:{code}'), 16) % 10**DIGITS:0{DIGITS}}"
    return f"{digits[:4]} {digits[4:]}"


def is_short_code(typed: str) -> bool:
    return bool(re.fullmatch(f"[0-9]{{{DIGITS}}}", _compact(typed)))


def expand_short_code(typed: str, *, address: str) -> str:
    """The pairing code that these digits stand for. It does not spend the code."""
    if not is_short_code(typed):
        raise Refusal(_("The code has eight digits."), code="bad_code", field="code")
    TRIES.count(address)
    EVERYONES_TRIES.count("")
    for code in filter(None, map(code_of, pending_codes(Purpose.PAIRING))):
        if _compact(short_code_of(code)) == _compact(typed):
            return code
    detail = _("This code is wrong, used or expired. Check the digits, or ask the staff for a new one.")
    raise Refusal(detail, code="bad_code", field="code")


def _compact(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed)
