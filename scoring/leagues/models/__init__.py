from .people import Merge
from .ratings import HistoryChange, Rating, RatingRun
from .results import Appearance, Batch, Result, Score, Win, Yaku
from .seasons import Adjustment, League, Membership, Season, Team

__all__ = [
    "Adjustment",
    "Appearance",
    "Batch",
    "HistoryChange",
    "League",
    "Membership",
    "Merge",
    "Rating",
    "RatingRun",
    "Result",
    "Score",
    "Season",
    "Team",
    "Win",
    "Yaku",
]
