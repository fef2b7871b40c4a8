from collections.abc import Collection
from uuid import UUID

from django.db.models import F, Prefetch, Q
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound

from ..models import Result, Score
from ..models.results import ResultQuerySet


def find_result(result_id: UUID, *, among: ResultQuerySet | None = None) -> Result:
    if result := (Result.objects.all() if among is None else among).on_record().filter(pk=result_id).first():
        return result
    raise NotFound(_("There is no such result."))


def latest_results() -> ResultQuerySet:
    """Returns finished and void results, the newest first, each with its scores in order of place."""
    scores = Score.objects.select_related("player__merged_into").order_by("place", "position")
    results = Result.objects.on_record().select_related("season__league")
    newest_first = (F("day").desc(nulls_last=True), "-ordered_at", "-sequence", "-id")
    return results.prefetch_related(Prefetch("scores", scores)).order_by(*newest_first)


def played_by(player_ids: Collection[UUID]) -> Q:
    return Q(pk__in=Score.objects.filter(player__in=player_ids).values("result"))
