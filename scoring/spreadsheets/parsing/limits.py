"""The limits on how much one file may hold."""

from decimal import Decimal

from django.utils.translation import gettext as _

from parlour.core.errors import TooLarge

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 30 * MEGABYTE
MAX_UNPACKED_BYTES = 300 * MEGABYTE
MAX_UNPACK_SECONDS = 60
MAX_UNPACK_MEMORY_BYTES = 2048 * MEGABYTE
MAX_TABS = 100
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CELLS = 20_000_000
MAX_MATCHES = 200_000
MAX_NAMES = 10_000
MAX_SCORE = Decimal(10**12)
MAX_STACK = 10**9


def too_many(limit: int, things: str) -> TooLarge:
    message = _("The file holds more than %(limit)s %(things)s. Split it, and import each part.")
    return TooLarge(message % {"limit": f"{limit:,}", "things": things}, field="file")


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise too_many(MAX_FILE_BYTES // MEGABYTE, "MB")


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise too_many(MAX_ROWS, _("rows"))
    if columns > MAX_COLUMNS:
        raise too_many(MAX_COLUMNS, _("columns"))
    if rows * columns > MAX_CELLS:
        raise too_many(MAX_CELLS, _("cells"))
