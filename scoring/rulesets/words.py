"""Settings and items' values in plain words, for forms, differences and rule cards."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scoring.engine.catalogue.ready_made import READY_MADE_YAKU, SPECIAL_HANDS
from scoring.engine.items import Item, Kind
from scoring.engine.rules import Rules
from scoring.engine.settings import CAPS, RonPaidBy, Rounding, Settings


class Wording(NamedTuple):
    label: StrOrPromise
    help: StrOrPromise = ""
    values: Mapping[object, StrOrPromise] = {}
    """Words for the values that are no plain number."""


SETTINGS = {
    "starting_stack": Wording(_("Starting stack"), _("What each player begins a match with.")),
    "limit": Wording(
        pgettext_lazy("setting", "Limit"),
        _("The most that a hand can score, before East's doubling. Usually half the stack. Blank: no limit."),
        {None: _("No limit")},
    ),
    "limit_fan": Wording(
        _("The limit is paid from"),
        _("A winner with this many fan scores the limit uncounted. The Shanghai text gives both 4 and 5."),
        {None: _("Only when the count reaches it")},
    ),
    "half_limit_fan": Wording(
        _("Half the limit is paid from"),
        _("A winner with this many fan scores at least half the limit."),
        {None: _("No half limit")},
    ),
    "limit_hands_pay_limit": Wording(_("A limit hand scores the limit, whatever its fan")),
    "rounding": Wording(
        _("Rounding to the nearest ten"),
        values={
            Rounding.WINNER_POINTS: _("The winner's points, before doubling"),
            Rounding.SCORES: _("Every score, after doubling"),
            Rounding.NONE: _("No rounding"),
        },
    ),
    "min_fan": Wording(_("Fewest fan for a win"), _("A win with fewer is refused. 0 allows every win.")),
    "east_doubles": Wording(_("East pays and receives double")),
    "ron_paid_by": Wording(
        _("A ron is paid by"),
        values={
            RonPaidBy.DISCARDER: _("The discarder, for all three"),
            RonPaidBy.ALL: _("All three, as on a self-draw"),
        },
    ),
    "losers_settle": Wording(_("Losers settle their differences")),
    "false_win_penalty": Wording(_("Penalty for a false win"), _("Paid to each of the other three.")),
    "rounds": Wording(
        _("Rounds in a match"), _("1 is an East-only match. Players can choose for each match.")
    ),
    "dealer_stays_on_win": Wording(_("East deals again after winning")),
    "dealer_stays_on_draw": Wording(_("East deals again after a draw")),
    "max_repeats": Wording(
        _("Most repeats"),
        _("The deal passes on after this many repeats. Blank: any number."),
        {None: _("Any number")},
    ),
    "ends_below_zero": Wording(_("The match ends when a total falls below zero")),
    "counts_hands": Wording(
        _("Parlour scores the hands"),
        _("No: a plain score pad for any style of mahjong, on which players type the payments."),
    ),
}
SECTIONS: Mapping[StrOrPromise, tuple[str, ...]] = {
    _("Stack and limit"): CAPS,
    _("Counting a hand"): ("counts_hands", "rounding", "min_fan", "limit_hands_pay_limit"),
    _("Who pays whom"): ("ron_paid_by", "east_doubles", "losers_settle", "false_win_penalty"),
    _("Order of play"): (
        "rounds",
        "dealer_stays_on_win",
        "dealer_stays_on_draw",
        "max_repeats",
        "ends_below_zero",
    ),
}
COUNTED_IN_FAN = ("limit_fan", "half_limit_fan", "min_fan")


def setting_value(key: str, value: object) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if isinstance(value, int):
        return fan_words(value) if key in COUNTED_IN_FAN else f"{value:,}"
    return str(SETTINGS[key].values[value])


def caps_line(settings: Settings) -> str:
    """Stack 2,000, limit 1,000, paid from 4 fan."""
    parts = [gettext("Stack %(stack)s") % {"stack": f"{settings.starting_stack:,}"}]
    if not settings.counts_hands:
        return parts[0]
    if settings.limit is None:
        return ", ".join([*parts, gettext("no limit")])
    parts.append(gettext("limit %(limit)s") % {"limit": f"{settings.limit:,}"})
    if settings.limit_fan:
        parts.append(gettext("paid from %(fan)d fan") % {"fan": settings.limit_fan})
    if settings.half_limit_fan:
        parts.append(gettext("half from %(fan)d fan") % {"fan": settings.half_limit_fan})
    return ", ".join(parts)


def fan_words(fan: int) -> str:
    return gettext("%(fan)d fan") % {"fan": fan}


def item_value(item: Item) -> str:
    """4 points, 1 fan, a fixed score, several of these, or off."""
    points = ngettext("%(points)d point", "%(points)d points", item.points) % {"points": item.points}
    parts = [words for words, value in ((points, item.points), (fan_words(item.fan), item.fan)) if value]
    fixed = ((gettext("at least %(score)s"), item.score), (gettext("fishing %(score)s"), item.fishing))
    values = [" + ".join(parts), *(words % {"score": f"{score:,}"} for words, score in fixed if score)]
    return ", ".join(filter(None, values)) or gettext("Switched off")


def item_terms(item: Item) -> str:
    """Who can earn it, and how often."""
    who = gettext("winner only") if item.winner_only else gettext("anyone")
    if item.max_count == 1:
        return who
    return f"{who}, " + gettext("each, up to %(count)d") % {"count": item.max_count}


def item_sections(rules: Rules) -> dict[str, list[Item]]:
    """The built-in items, under the headings that forms and rule cards give them."""
    headings = {
        Kind.YAKU: gettext("Yaku"),
        Kind.AUTOMATIC: gettext("Yaku"),
        Kind.LIMIT_HAND: gettext("Limit hands"),
    }
    sections = defaultdict(list)
    ready_made = {item.key: gettext("Ready-made yaku") for item in READY_MADE_YAKU}
    ready_made |= {item.key: gettext("Special hands") for item in SPECIAL_HANDS}
    for key, item in rules.items.items():
        if item.is_built_in:
            heading = ready_made.get(key) or headings.get(item.kind, gettext("Sets, pairs and flowers"))
            sections[heading].append(item)
    return dict(sections)
