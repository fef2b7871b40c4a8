"""Rate limits, counted per minute in the cache. With Redis they hold across processes."""

import logging
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from .errors import TooOften

WINDOW_S = 60

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    per_minute: int

    def count(self, who: str) -> None:
        """Counts one request, and refuses it if it is one too many."""
        if not settings.THROTTLE:
            return
        window, elapsed_s = divmod(int(time.time()), WINDOW_S)
        if _increment(f"rate:{self.name}:{who}:{window}") > self.per_minute:
            wait_s = WINDOW_S - elapsed_s
            detail = _("Too many requests: the limit is %(limit)d a minute. Try again in %(wait)d s.")
            raise TooOften(detail % {"limit": self.per_minute, "wait": wait_s}, wait_s=wait_s)


def address_of(request: HttpRequest) -> str:
    """The server has already put a trusted proxy's forwarded address here."""
    return str(request.META.get("REMOTE_ADDR", ""))


def _increment(key: str) -> int:
    try:
        return 1 if cache.add(key, 1, 2 * WINDOW_S) else cache.incr(key)
    except Exception as error:  # noqa: BLE001 - scoring must go on while the cache is away.
        logger.warning("Rate limits are off: the cache failed with %s.", type(error).__name__)
        return 0
