"""What `serve` tells the person who started it."""

import io
from ipaddress import ip_address

import segno
from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from parlour.club.addresses import lan_addresses
from parlour.club.selectors import current_club

from .recovery import empty_report


def banner(port: int, *, encoding: str, setup_path: str = "") -> str:
    here, elsewhere = own_address(port), _other_addresses(port)
    lines = [_("Parlour is running. Keep this window open; Ctrl+C stops it."), ""]
    lines += [_("On this computer: %(address)s") % {"address": f"{here}/"}]
    lines += [_("On tablets and phones: %(address)s") % {"address": f"{address}/"} for address in elsewhere]
    if connection.vendor == "sqlite":
        lines += [_("Your data is in %(folder)s") % {"folder": settings.DATA_FOLDER}]
    if elsewhere:
        lines += ["", qr_code(elsewhere[0] + (setup_path or "/"), encoding)]
    if offer := empty_report():
        lines += ["", offer]
    if setup_path:
        base = settings.PUBLIC_URL or here
        lines += ["", _("To set up your parlour, open this link. It works once:"), f"  {base}{setup_path}"]
    return "\n".join(["", *lines, ""])


def qr_code(text: str, encoding: str) -> str:
    """Draw a QR code in half blocks, or in coloured spaces where the console has no blocks (CP949)."""
    drawing = io.StringIO()
    has_blocks = b"?" not in "▀▄█".encode(encoding, "replace")
    segno.make(text, micro=False).terminal(drawing, border=2, compact=has_blocks)
    return drawing.getvalue().rstrip("\n")


def own_address(port: int) -> str:
    bound = ip_address(settings.LISTEN_HOST)
    literal = f"[{bound}]" if bound.version == 6 else str(bound)
    return f"http://{'localhost' if bound.is_unspecified else literal}:{port}"


def _other_addresses(port: int) -> list[str]:
    bound = ip_address(settings.LISTEN_HOST)
    if named := current_club().address or settings.PUBLIC_URL:
        return [named.rstrip("/")]
    if bound.is_unspecified:
        return [f"http://{address}:{port}" for address in lan_addresses()]
    return [] if bound.is_loopback else [own_address(port)]
