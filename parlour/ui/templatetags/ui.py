"""`{% load ui %}`: tiles, QR codes, menus and figures, written as the browser code writes them."""

import re
from decimal import Decimal
from fractions import Fraction

import segno
from django import template
from django.template.context import Context
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from parlour.ui import nav

register = template.Library()

Figure = int | float | Decimal | Fraction


@register.simple_tag
def tile(code: str, extra_class: str = "") -> SafeString:
    """Draws one tile, such as "5p". Screen readers skip it, so the page must also name it in words."""
    frame = '<svg class="tile {}" viewBox="0 0 60 80" aria-hidden="true">{}</svg>'
    if code.startswith("0"):
        return format_html(frame, "back", "")
    return format_html(
        frame, extra_class, format_html('<use href="{}#tile-{}"/>', static("ui/tiles.svg"), code)
    )


@register.simple_tag
def tiles(notation: str) -> SafeString:
    """A row of faces, such as "123m77z"."""
    codes = [rank + suit for ranks, suit in re.findall(r"(\d+)([mpszft])", notation) for rank in ranks]
    return format_html(
        '<span class="tiles">{}</span>', format_html_join("", "{}", ([tile(c)] for c in codes))
    )


@register.simple_tag
def qr(text: str, label: str) -> SafeString:
    code = segno.make(text, error="m", micro=False)
    width, height = code.symbol_size()
    path = code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
    # Segno's markup holds only the modules' outline, never the text.
    return format_html(
        '<svg class="qr" role="img" aria-label="{}" viewBox="0 0 {} {}">{}</svg>',
        label,
        width,
        height,
        SafeString(path),
    )


@register.simple_tag(takes_context=True)
def main_menu(context: Context) -> list[nav.Link]:
    return nav.MAIN_MENU.links(context["request"])


@register.simple_tag(takes_context=True)
def staff_menu(context: Context) -> list[nav.Link]:
    return nav.STAFF_MENU.links(context["request"])


@register.filter
def number(value: Figure) -> str:
    """1,344 or −656.5, with a true minus sign and at most two decimals."""
    hundredths = _hundredths(value)
    whole, part = divmod(abs(hundredths), 100)
    return ("−" if hundredths < 0 else "") + f"{whole:,}" + f".{part:02}".rstrip("0").rstrip(".")


@register.filter
def signed(value: Figure) -> str:
    """+640, −656 or ±0."""
    hundredths = _hundredths(value)
    return "±0" if hundredths == 0 else ("+" if hundredths > 0 else "") + number(value)


@register.filter
def tone(value: Figure) -> str:
    """The class that colours a change."""
    hundredths = _hundredths(value)
    return "muted" if hundredths == 0 else "gain" if hundredths > 0 else "loss"


def _hundredths(value: Figure) -> int:
    return round(Fraction(value) * 100)
