from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from parlour.members.access import Test, manages_players, owner, staff
from parlour.members.actors import actor_of
from parlour.ui.nav import MAIN_MENU, STAFF_MENU, NavItem
from scoring.matches.access import runs_matches
from scoring.rulesets.access import sets_rules
from scoring.tables.access import runs_the_floor, sets_caps


def register() -> None:
    MAIN_MENU.add(_item(_("Staff"), "home", 90, staff))
    for item in (
        _item(_("Overview"), "home", 0, staff),
        _item(_("Tables"), "tables", 10, sets_caps),
        _item(_("Rules"), "rulesets", 12, sets_rules),
        _item(_("Tablets and displays"), "devices", 15, runs_the_floor),
        _item(_("Players"), "players", 20, manages_players),
        _item(_("Matches"), "matches", 25, runs_matches),
        _item(_("Staff and groups"), "staff", 80, owner),
        _item(_("Parlour settings"), "club", 85, owner),
    ):
        STAFF_MENU.add(item)


def _item(label: StrOrPromise, page: str, order: int, test: Test) -> NavItem:
    return NavItem(
        label=label, url_name=f"admin:{page}", order=order, visible=lambda request: test(actor_of(request))
    )
