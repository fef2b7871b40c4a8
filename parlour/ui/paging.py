from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGE_SIZE = 30


def page_of(
    request: HttpRequest, rows: QuerySet[Any, Any] | Sequence[Any], size: int = PAGE_SIZE
) -> Page[Any]:
    """Returns the rows that `?page=` asks for. The template `ui/paging.html` draws the links."""
    return Paginator(rows, size).get_page(request.GET.get("page"))
