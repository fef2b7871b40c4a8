"""Every built-in item, at its Shanghai value. A new yaku is one new entry in one of these tables.

A hand earns an item if it `has` these traits, `lacks` those, and `find` finds the groups that earn it.
In a picture, `f` is a flower, `t` a season, and 0 the back of a tile. The Korean names are model-written.
"""

from .any_hand import FAN_FOR_ANY_HAND, POINTS_FOR_ANY_HAND
from .limit_hands import LIMIT_HANDS
from .winner import FAN_FOR_THE_WINNER, POINTS_FOR_THE_WINNER

CATALOGUE = (
    *POINTS_FOR_ANY_HAND,
    *POINTS_FOR_THE_WINNER,
    *FAN_FOR_ANY_HAND,
    *FAN_FOR_THE_WINNER,
    *LIMIT_HANDS,
)
