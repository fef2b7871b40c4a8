"""Every built-in item, at its Shanghai value. A new yaku is one new entry in one of these tables.

Tiles earn an item by meeting its pattern. `has`, `lacks` and `never_with` say what it can be claimed beside.
In a picture, `f` is a flower, `t` a season, and 0 the back of a tile. The Korean names are model-written.
"""

from .any_hand import FAN_FOR_ANY_HAND, POINTS_FOR_ANY_HAND
from .limit_hands import LIMIT_HANDS
from .ready_made import READY_MADE
from .winner import FAN_FOR_THE_WINNER, POINTS_FOR_THE_WINNER

CATALOGUE = (
    *POINTS_FOR_ANY_HAND,
    *POINTS_FOR_THE_WINNER,
    *FAN_FOR_ANY_HAND,
    *FAN_FOR_THE_WINNER,
    *LIMIT_HANDS,
    *READY_MADE,
)
