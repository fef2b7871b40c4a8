"""One player's finished matches, whether played on a tablet, entered from paper or imported."""

from uuid import UUID

from django.db.models import Prefetch

from ..identity import Identities
from ..models import Score
from ..models.results import ResultQuerySet
from ..results.selectors import latest_results, played_by
from .periods import ALL_TIME, Period


def history_of(person: UUID, period: Period = ALL_TIME) -> ResultQuerySet:
    """The newest first. Each result's `own_scores` holds the player's score."""
    aliases = Identities.now().aliases(person)
    own = Prefetch("scores", Score.objects.filter(player__in=aliases), to_attr="own_scores")
    return latest_results().filter(played_by(aliases), period.covers()).prefetch_related(own)
