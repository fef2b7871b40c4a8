"""The site's two menus. Apps add their pages in `AppConfig.ready`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.http import HttpRequest
from django.urls import reverse

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, slots=True, kw_only=True)
class NavItem:
    label: "StrOrPromise"
    url_name: str
    order: int
    visible: Callable[[HttpRequest], bool] = lambda request: True


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str
    is_current: bool


class Menu:
    def __init__(self) -> None:
        self._items: dict[tuple[str, int], NavItem] = {}

    def add(self, item: NavItem) -> None:
        self._items[item.url_name, item.order] = item

    def links(self, request: HttpRequest) -> list[Link]:
        """Returns the links that this visitor may open, and marks the one whose section holds the page."""
        items = sorted(self._items.values(), key=lambda item: item.order)
        labels = {reverse(item.url_name): str(item.label) for item in items if item.visible(request)}
        above = [
            url for url in labels if url == request.path or (url != "/" and request.path.startswith(url))
        ]
        current = max(above, key=len, default=None)
        return [Link(label, url, url == current) for url, label in labels.items()]


MAIN_MENU = Menu()
STAFF_MENU = Menu()
