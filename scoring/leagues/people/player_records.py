"""What a change to a person does to matches, results and seasons."""

from parlour.members.records import PlayerRecords
from scoring.matches.models import Deal, Entry, Match

from ..models import Adjustment, Appearance, Membership, Merge, Rating, Result, Score, Season, Win

# These rows hold ids and no names. They are never rewritten: readers look up who each id is.
LEAGUE_RECORDS = PlayerRecords(
    models=[
        *(Match, Entry, Deal),
        *(Result, Score, Appearance, Win, Rating),
        *(Season, Membership, Adjustment, Merge),
    ],
    blocked=None,
    merged=None,
    unmerged=None,
    anonymised=None,
)
