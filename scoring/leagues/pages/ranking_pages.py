"""Splits the standings or the ratings into pages. `parts/ranking_search.html` draws the controls."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.http import HttpRequest

from parlour.members.actors import actor_of
from parlour.members.models import Player
from parlour.members.typed_names import name_matches
from parlour.ui.paging import page_of

Ranked = TypeVar("Ranked")

RANKS_A_PAGE = 50


def ranking_page(
    request: HttpRequest, rows: Sequence[Ranked], player_of: Callable[[Ranked], Player]
) -> dict[str, Any]:
    """Returns a template's context: the rows that `?q=` and `?page=` ask for, and where the reader's is."""
    search, reader = request.GET.get("q", "").strip(), actor_of(request).player_id
    found = [row for row in rows if name_matches(player_of(row).label, search)] if search else rows
    own_pages = (index // RANKS_A_PAGE + 1 for index, row in enumerate(rows) if player_of(row).pk == reader)
    return {
        "page": page_of(request, found, RANKS_A_PAGE),
        "search": search,
        "is_searchable": len(rows) > RANKS_A_PAGE or bool(search),
        "own_page": next(own_pages, None),
    }
