"""What needs attention, on the staff's first page. Other apps add theirs to `NOTICES`."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.club.addresses import address_has_changed
from parlour.club.selectors import current_club
from parlour.core.registry import Registry
from parlour.members.access import manages_players
from parlour.members.actors import actor_of
from parlour.members.devices import paired_devices
from scoring.matches.access import runs_matches
from scoring.matches.selectors import open_matches
from scoring.rulesets.access import sets_rules
from scoring.tables.access import runs_the_floor
from scoring.tables.selectors import tables_in_use

from .namesakes import shared_name

ABANDONED_AFTER = timedelta(hours=3)
TONES = ("error", "warning", "", "success")


class Notice(NamedTuple):
    text: str
    url: str = ""
    """Empty if nothing on the site can put it right."""
    action: str = ""
    """What the link says."""
    tone: str = "warning"


NOTICES: Registry[Callable[[HttpRequest], Notice | None]] = Registry()
"""Each returns None if all is well, or if this member of staff could do nothing about it."""


def notices_for(request: HttpRequest) -> list[Notice]:
    """The most pressing first."""
    found = (notice for find in NOTICES if (notice := find(request)))
    return sorted(found, key=lambda notice: TONES.index(notice.tone))


def register() -> None:
    for notice in (_address_changed, _abandoned_matches, _namesakes, _rules_unchecked, _first_steps):
        NOTICES.register(notice.__name__, notice)


def _address_changed(request: HttpRequest) -> Notice | None:
    if not (runs_the_floor(actor_of(request)) and address_has_changed()):
        return None
    text = _(
        "The router has given this computer a new address, so the tablets cannot find it. Pair them again. "
        "To keep this from happening, reserve an address for this computer in the router's settings."
    )
    return Notice(text, reverse("admin:devices"), _("Pair the tablets"), "error")


def _abandoned_matches(request: HttpRequest) -> Notice | None:
    idle = open_matches().filter(updated_at__lt=timezone.now() - ABANDONED_AFTER)
    if not (runs_matches(actor_of(request)) and (count := idle.count())):
        return None
    text = ngettext(
        "%(count)d match is still open, with nothing entered for hours.",
        "%(count)d matches are still open, with nothing entered for hours.",
        count,
    )
    return Notice(text % {"count": count}, reverse("admin:matches") + "?status=playing", _("Finish or void"))


def _namesakes(request: HttpRequest) -> Notice | None:
    if not (manages_players(actor_of(request)) and (name := shared_name())):
        return None
    text = _("More than one player is called “%(name)s”, and the tablets show them alike.") % {"name": name}
    return Notice(text, f"{reverse('admin:players')}?{urlencode({'search': name})}", _("Give a nickname"))


def _rules_unchecked(request: HttpRequest) -> Notice | None:
    if not sets_rules(actor_of(request)) or current_club().rules_checked:
        return None
    text = _(
        "The Shanghai text gives no table of points or yaku, so Parlour assumes the classical ones. "
        "Are they your house's?"
    )
    return Notice(text, reverse("admin:rules-check"), _("Check the assumed values"))


def _first_steps(request: HttpRequest) -> Notice | None:
    if not runs_the_floor(actor_of(request)):
        return None
    if not tables_in_use().exists():
        return Notice(_("A match needs a table."), reverse("admin:table-add"), _("Add a table"), "")
    if not paired_devices().exists():
        text = _("No tablet is paired yet. A paired tablet opens on its table, with nobody signed in.")
        return Notice(text, reverse("admin:devices"), _("Pair the tablets"), "")
    return None
