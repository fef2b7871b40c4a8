"""Sections that other apps add to a player's page."""

from collections.abc import Callable

from django.http import HttpRequest

from parlour.core.registry import Registry

from .models import Player

PLAYER_PANELS: Registry[Callable[[HttpRequest, Player], str]] = Registry()
"""Each returns rendered HTML, or "" if it has nothing to show."""
