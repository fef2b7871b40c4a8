"""The first-run set-up: a one-use link that creates the owner and some tables in a blank database."""

from typing import NamedTuple

from django.urls import Resolver404, resolve, reverse
from django.utils.translation import gettext as _

from parlour.club.services import update_club
from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.members.accounts import create_owner, has_owner
from parlour.members.codes import Purpose, find_code, issue_code, spend_code
from parlour.members.models import Account
from scoring.engine.items import Name
from scoring.rulesets.drafts import Draft
from scoring.rulesets.selectors import current_version
from scoring.rulesets.services import add_ruleset
from scoring.tables.models import Table
from scoring.tables.services import add_table

MAX_TABLES = 100
HOUSE_RULES = Name("House rules", "우리 마작장 규칙")

# By stack: its preset, and the setting that "4 or 5 fan" means there. The grand limit stays at 6 fan.
STACKS = {
    1000: ("shanghai-old", "limit_fan"),
    2000: ("shanghai", "limit_fan"),
    4000: ("shanghai-grand", "half_limit_fan"),
}


class Opened(NamedTuple):
    owner: Account
    first_table: Table


def renew_setup_path() -> str:
    """Replace the set-up link with a new one and return its path, or return "" once there is an owner."""
    return "" if has_owner() else reverse("ops:setup", args=[issue_code(Purpose.SETUP).code])


def check_setup_code(code: str) -> None:
    if has_owner():
        raise Refusal(_("This parlour is already set up. Please sign in."), code="bad_code")
    try:
        find_code(Purpose.SETUP, code)
    except Refusal:
        detail = _("This link is out of date. Use the one that Parlour showed when it last started.")
        raise Refusal(detail, code="bad_code") from None


def is_restore_link(path: str) -> bool:
    """Whether this is the first-run page's restore form, with a code that still works."""
    try:
        route = resolve(path)
        if route.view_name != "ops:restore":
            return False
        check_setup_code(route.kwargs["code"])
    except (Resolver404, Refusal):
        return False
    return True


def set_up(
    *, code: str, username: str, password: str, name: str, time_zone: str, tables: int, stack: int, fan: int
) -> Opened:
    preset, setting = STACKS[stack]
    with write_transaction():
        check_setup_code(code)
        spend_code(Purpose.SETUP, code)
        update_club(name=name, time_zone=time_zone)
        owner = create_owner(username=username, password=password)
        rules = current_version(preset).rules
        if getattr(rules.settings, setting) != fan:
            draft = Draft(name=HOUSE_RULES, rules=rules.overridden({setting: fan}))
            preset = add_ruleset(draft=draft, by=owner).ruleset.key
        added = [add_table(name=table_name(number + 1), preset=preset) for number in range(tables)]
    return Opened(owner, added[0])


def table_name(number: int) -> str:
    return _("Table %(number)d") % {"number": number}
