"""Says whether a value is from the Shanghai text, assumed, or set by the house.

The Shanghai text fixes the arithmetic and the payments, but gives no table of points and no list of yaku.
The presets take those, and the order of play, from the Chinese Classical family.
"""

from enum import StrEnum

from scoring.engine.items import Item
from scoring.engine.settings import RonPaidBy, Rounding, Settings

from .presets import presets, source_stacks


class Source(StrEnum):
    TEXT = "text"
    ASSUMED = "assumed"
    HOUSE = "house"


_SETTINGS_IN_THE_TEXT: dict[str, tuple[object, ...]] = {
    "limit_fan": (4, 5, 6),
    "limit_hands_pay_limit": (False,),
    "rounding": (Rounding.WINNER_POINTS,),
    "east_doubles": (True,),
    "ron_paid_by": (RonPaidBy.DISCARDER,),
    "losers_settle": (True,),
}
_ITEMS_IN_THE_TEXT = {"self_draw": (2, 0)}


def source_of_setting(key: str, settings: Settings) -> Source:
    value = getattr(settings, key)
    if key == "starting_stack":
        return Source.TEXT if value in {stack.starting_stack for stack in source_stacks()} else Source.HOUSE
    if key == "limit":  # The text's rule is half the stack, and it knows of play without a limit.
        return Source.TEXT if value is None or value * 2 == settings.starting_stack else Source.HOUSE
    if value in _SETTINGS_IN_THE_TEXT.get(key, ()):
        return Source.TEXT
    is_ours = any(getattr(rules.settings, key) == value for _name, rules in presets().values())
    return Source.ASSUMED if is_ours else Source.HOUSE


def source_of_item(item: Item) -> Source:
    if item.score or item.fishing or item.replaces or not item.is_built_in:
        return Source.HOUSE
    worth = (item.points, item.fan)
    if _ITEMS_IN_THE_TEXT.get(item.key) == worth:
        return Source.TEXT
    ours = (rules.items.get(item.key) for _name, rules in presets().values())
    return Source.ASSUMED if any(our and (our.points, our.fan) == worth for our in ours) else Source.HOUSE
