"""Recomputes ratings in order of play, beside the published ones, and then swaps the two.

Nearly every change is to the latest night, whose matches end in any order. So each rating also keeps what it
was before that night, and only a change to an earlier one has all of history read again.
"""

import time
from datetime import date
from functools import cache
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from parlour.core.db import write_transaction
from parlour.jobs.kinds import Progress
from parlour.live.publish import publish

from ..identity import Identities
from ..models import HistoryChange, Rating, RatingRun, Score
from ..models.results import order_of_play, stands
from .skill import Placings, Skill, rate_match

RATINGS_TOPIC = "ratings:club"
MATCHES_A_REPORT = 2000
RATINGS_A_WRITE = 100

Skills = dict[UUID, Skill]


def rebuild_ratings(progress: Progress) -> None:
    if RatingRun.objects.filter(is_published=True).exists() and not HistoryChange.objects.exists():
        return
    # The run is made before anything is read, so if two overlap, the one with newer data has the higher id.
    with write_transaction():
        run = RatingRun.objects.create()
    changes = dict(HistoryChange.objects.values_list("pk", "night"))
    skills, since = _resume_point(list(changes.values()))
    history = _history(since)
    last_night = history[-1][0] if history else since
    for index, (night, placings) in enumerate(history):
        if index % MATCHES_A_REPORT == 0:
            progress(index, len(history))
        rate_match(skills, placings)
        if night != last_night:
            for player, _place in placings:
                skills[player].settle()
        time.sleep(0)  # On one computer the tables' requests share this process: let them go first.
    _store(run, skills)
    _publish(run, last_night, list(changes))


def _resume_point(changed_nights: list[date | None]) -> tuple[Skills, date | None]:
    """Returns everyone's skill before the night to resume from, and that night, or None to start again."""
    if not changed_nights or None in changed_nights:
        return {}, None
    since = min(filter(None, changed_nights))
    skills: Skills = {}
    for row in Rating.objects.filter(run__is_published=True, run__night__lte=since).select_related("run"):
        mu, sigma, matches = row.settled if row.run.night == since else (row.mu, row.sigma, row.matches)
        skills[row.player_id] = Skill(mu, sigma, row.curve[:matches], settled=(mu, sigma, matches))
    return skills, since if skills else None


def _history(since: date | None) -> list[tuple[date | None, Placings]]:
    """Reads all the matches at once, since SQLite cannot write while an older read is still open."""
    identities = Identities.now()
    scores = Score.objects.filter(stands("result__")).exclude(result__deals=0)
    if since:
        scores = scores.filter(result__day__gte=since)
    in_order = scores.order_by(*order_of_play("result__"), "position")
    rows = in_order.values_list("result", "result__day", "player", "place")
    # Equal placings share one tuple, which keeps a long history small.
    placing = cache(lambda player, place: (identities.person(player), place))
    return [
        (night, [placing(player, place) for _result, _night, player, place in match])
        for (_result, night), match in groupby(rows.iterator(), itemgetter(0, 1))
    ]


def _store(run: RatingRun, skills: Skills) -> None:
    ratings = [
        Rating(
            run=run,
            player_id=player_id,
            mu=skill.mu,
            sigma=skill.sigma,
            value=skill.curve[-1],
            matches=len(skill.curve),
            curve=skill.curve,
            settled=skill.settled,
        )
        for player_id, skill in skills.items()
        if skill.curve
    ]
    for first in range(0, len(ratings), RATINGS_A_WRITE):
        with write_transaction():
            Rating.objects.bulk_create(ratings[first : first + RATINGS_A_WRITE])


def _publish(run: RatingRun, last_night: date | None, change_ids: list[int]) -> None:
    """Also deletes the earlier runs, including any that a crash left unfinished."""
    with write_transaction():
        RatingRun.objects.filter(pk__lt=run.pk).update(is_published=False)
        RatingRun.objects.filter(pk=run.pk).update(is_published=True, night=last_night)
        HistoryChange.objects.filter(pk__in=change_ids).delete()
        publish(RATINGS_TOPIC)
    with write_transaction():
        RatingRun.objects.filter(pk__lt=run.pk, is_published=False).delete()
