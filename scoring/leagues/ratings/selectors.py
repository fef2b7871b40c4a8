from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from ..models import Rating, RatingRun
from ..standings.ranking import shared_ranks

PROVISIONAL_BELOW = 10


class Rated(NamedTuple):
    rank: int
    rating: Rating

    @property
    def is_provisional(self) -> bool:
        return self.rating.matches < PROVISIONAL_BELOW


def rating_list() -> list[Rated]:
    """Returns the ratings from best to worst, without players who have been taken off the list."""
    listed = _published().filter(player__is_listed=True, player__merged_into=None)
    ratings = listed.select_related("player").defer("curve").order_by("-value", "player__name", "player")
    return [Rated(rank, rating) for rating, rank in shared_ranks({r: -r.value for r in ratings}).items()]


def rating_of(player_id: UUID) -> Rating | None:
    return _published().filter(player=player_id).first()


def published_run_id() -> int | None:
    return RatingRun.objects.filter(is_published=True).values_list("pk", flat=True).first()


def _published() -> QuerySet[Rating]:
    return Rating.objects.filter(run__is_published=True)
