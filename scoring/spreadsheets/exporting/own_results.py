from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.leagues.identity import person_of
from scoring.leagues.statistics.history import history_of
from scoring.leagues.statistics.periods import Period

from .files import Report, Value

RESULTS_A_QUERY = 500


def own_results_report(person: UUID, period: Period) -> Report:
    """One player's finished matches, the newest first."""
    headings = [
        pgettext("heading", "Date"),
        _("Season"),
        pgettext("heading", "Place"),
        pgettext("heading", "Net score"),
        _("Opponents"),
    ]

    def rows(results: Any) -> Iterator[list[Value]]:
        for result in results.iterator(RESULTS_A_QUERY):
            people = [person_of(score.player) for score in result.scores.all()]
            yield [
                result.day,
                str(result.season or _("Friendly")),
                result.own_scores[0].place,
                result.own_scores[0].net,
                ", ".join(each.label for each in people if each.pk != person),
            ]

    return Report(_("Matches"), headings, rows(history_of(person, period)))
