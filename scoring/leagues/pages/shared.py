from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

ROWS_A_PAGE = 12


def page_of(request: HttpRequest, rows: Any) -> Page[Any]:
    return Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page"))


def series(name: str, values: Sequence[Fraction | int]) -> dict[str, Any]:
    """One line of a chart, as the browser draws it."""
    return {"name": name, "values": [float(value) for value in values]}
