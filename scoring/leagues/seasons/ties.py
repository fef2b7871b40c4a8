"""The places of players who end a match level, which are stored with their scores."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from django.db.models import Count, QuerySet

from scoring.engine.places import places

from ..models import Score, Season
from ..models.seasons import Ties

SCORES_A_QUERY = 500


def ties_in(season: Season | None) -> str:
    """Friendlies share their places."""
    return season.ties if season else Ties.SHARED


def place_scores(scores: Sequence[Score], ties: str) -> None:
    """Sets the place of each score of one result, and how many share it. Pass them in starting order."""
    found = places([score.hundredths for score in scores], by_seat=ties == Ties.SEAT)
    for score, place in zip(scores, found, strict=True):
        score.place, score.sharing = place, found.count(place)


def place_again(among: QuerySet[Score], ties: str) -> bool:
    """Stores new places for the results that have level scores, and returns whether there were any."""
    level = among.values("result", "hundredths").annotate(count=Count("pk")).filter(count__gt=1)
    scores = list(Score.objects.filter(result__in=level.values("result")).order_by("result", "position"))
    for _result, its_scores in groupby(scores, attrgetter("result_id")):
        place_scores(list(its_scores), ties)
    Score.objects.bulk_update(scores, ["place", "sharing"], batch_size=SCORES_A_QUERY)
    return bool(scores)
