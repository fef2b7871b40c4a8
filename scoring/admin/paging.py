from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGE_SIZE = 30


def page_of(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any]) -> Page[Any]:
    """The rows that `?page=` asks for. `paging.html` draws the links."""
    return Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
