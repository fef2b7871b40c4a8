from fractions import Fraction

from django import template

from ..identity import person_of

register = template.Library()
register.filter("person", person_of)
register.filter("magnitude", lambda figure: abs(figure))


@register.filter
def percent(rate: Fraction | None) -> str:
    return "–" if rate is None else f"{float(rate):.1%}"


@register.filter
def two_places(figure: Fraction | None) -> str:
    return "–" if figure is None else f"{float(figure):.2f}"
