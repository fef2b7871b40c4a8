"""Builds the rows and the worked example of a rule card."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.core.seats import Seat
from scoring.engine.deal import Deal, Outcome, Totals
from scoring.engine.items import Item, Kind
from scoring.engine.rules import Rules
from scoring.engine.settings import FOR_COUNTED_HANDS, SETTING_KEYS, Settings
from scoring.rulesets.drafts import house_items
from scoring.rulesets.sources import Source, source_of_item, source_of_setting
from scoring.rulesets.words import SECTIONS, SETTINGS, item_sections, item_value, setting_value
from scoring.wording.meanings import item_meaning
from scoring.wording.names import item_name

from .explanations import explain
from .teaching.samples import picture_of

MAX_TILES_BESIDE_A_NAME = 4
NEED_A_LIMIT = ("limit_fan", "half_limit_fan", "limit_hands_pay_limit")


class RuleRow(NamedTuple):
    label: str
    value: str
    source: Source
    picture: str = ""
    is_for_losers_too: bool = False
    meaning: str = ""

    @property
    def is_picture_long(self) -> bool:
        return sum(map(str.isdigit, self.picture)) > MAX_TILES_BESIDE_A_NAME


def setting_rows(rules: Rules) -> dict[str, list[RuleRow]]:
    settings = rules.settings
    left_out = {"counts_hands", *_idle_settings(settings)}
    sections: Mapping[Any, tuple[str, ...]] = (
        SECTIONS if settings.counts_hands else {_("Order of play"): SETTING_KEYS}
    )
    return {
        str(heading): [
            RuleRow(
                str(SETTINGS[key].label),
                setting_value(key, getattr(settings, key)),
                source_of_setting(key, settings),
            )
            for key in keys
            if key not in left_out
        ]
        for heading, keys in sections.items()
    }


def item_rows(rules: Rules) -> dict[str, list[RuleRow]]:
    if not rules.settings.counts_hands:
        return {}
    sections = {_("House items"): house_items(rules)} | item_sections(rules)
    return {
        heading: [_item_row(item, rules) for item in items if item.is_on]
        for heading, items in sections.items()
    }


def worked_example(rules: Rules) -> dict[str, Any]:
    """The Shanghai text's own deal, with more fan if these rules ask for more."""
    south, west, east = Totals(42, max(2, rules.settings.min_fan)), Totals(8), Totals(4)
    hands = {Seat.SOUTH: south, Seat.WEST: west, Seat.EAST: east}
    deal = Deal(Outcome.RON, winner=Seat.SOUTH, discarder=Seat.NORTH, hands=hands)
    return {"south": south, "west": west, "east": east, "explanation": explain(deal, rules)}


def _idle_settings(settings: Settings) -> tuple[str, ...]:
    if not settings.counts_hands:
        return FOR_COUNTED_HANDS
    return NEED_A_LIMIT if settings.limit is None else ()


def _item_row(item: Item, rules: Rules) -> RuleRow:
    value = item_value(item)
    if item.max_count > 1 and item.kind not in (Kind.SET, Kind.PAIR):
        value = _("%(value)s each") % {"value": value}
    picture = item.picture or (picture_of(item.pattern) if item.pattern and not item.is_built_in else "")
    meaning = item_meaning(item)
    if replaced := ", ".join(item_name(rules.items[key]) for key in item.replaces):
        meaning = " ".join(filter(None, [meaning, _("(Replaces: %(items)s)") % {"items": replaced}]))
    return RuleRow(item_name(item), value, source_of_item(item), picture, not item.winner_only, meaning)
