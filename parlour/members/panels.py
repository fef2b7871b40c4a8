"""Sections that other apps add to a player's page and to a member's home."""

from collections.abc import Callable

from django.http import HttpRequest

from parlour.core.registry import Registry

from .models import Player

PLAYER_PANELS: Registry[Callable[[HttpRequest, Player], str]] = Registry()
"""Each returns rendered HTML, or "" if it has nothing to show."""

HOME_PANELS: Registry[Callable[[HttpRequest, Player], str]] = Registry()
"""The same, for the signed-in member's home."""
