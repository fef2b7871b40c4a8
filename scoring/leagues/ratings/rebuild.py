"""Recomputes ratings in order of play, beside the published ones, and then swaps the two."""

import hashlib
import time
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from parlour.core.db import write_transaction
from parlour.jobs.kinds import Progress
from parlour.live.publish import publish

from ..models import Rating, RatingRun, Score
from ..models.results import order_of_play, stands
from ..people.identity import Identities
from .ladder import Placings, Skill, rate_match

RATINGS_TOPIC = "ratings:club"
MATCHES_A_REPORT = 2000
RATINGS_A_WRITE = 100


def rebuild_ratings(progress: Progress) -> None:
    history = _history()
    skills, rated = _head_start(history)
    for index in range(rated, len(history)):
        if index % MATCHES_A_REPORT == 0:
            progress(index, len(history))
        rate_match(skills, history[index])
        time.sleep(0)  # On one computer the tables' requests share this process: let them go first.
    _publish(_store(skills, history))


def _history() -> list[Placings]:
    """Read whole before anything is written: SQLite cannot write from within an older read."""
    identities = Identities.now()
    scores = Score.objects.filter(stands("result__")).exclude(result__deals=0)
    rows = scores.order_by(*order_of_play("result__"), "position").values_list("result", "player", "place")
    # Equal placings share one tuple, which keeps a long history small.
    placing = cache(lambda player, place: (identities.person(player), place))
    return [
        [placing(player, place) for _result, player, place in match]
        for _result, match in groupby(rows.iterator(), itemgetter(0))
    ]


def _head_start(history: list[Placings]) -> tuple[dict[UUID, Skill], int]:
    """Most changes only add a match at the end. Then the published ratings hold for all before it."""
    run = RatingRun.objects.filter(is_published=True).first()
    if run is None or run.digest != _digest(history[: run.results]):
        return {}, 0
    return {row.player_id: Skill(row.mu, row.sigma, row.curve) for row in run.ratings.all()}, run.results


def _digest(history: Iterable[Placings]) -> str:
    digest = hashlib.sha256()
    for placings in history:
        digest.update(repr([(player.int, place) for player, place in placings]).encode())
    return digest.hexdigest()


def _store(skills: dict[UUID, Skill], history: list[Placings]) -> RatingRun:
    run = RatingRun(results=len(history), digest=_digest(history))
    with write_transaction():
        run.save()
    ratings = [
        Rating(
            run=run,
            player_id=player_id,
            mu=skill.mu,
            sigma=skill.sigma,
            value=skill.curve[-1],
            matches=len(skill.curve),
            curve=skill.curve,
        )
        for player_id, skill in skills.items()
    ]
    for first in range(0, len(ratings), RATINGS_A_WRITE):
        with write_transaction():
            Rating.objects.bulk_create(ratings[first : first + RATINGS_A_WRITE])
    return run


def _publish(run: RatingRun) -> None:
    """Also clears away the runs before it, and any that a crash cut short."""
    with write_transaction():
        RatingRun.objects.filter(pk__lt=run.pk).update(is_published=False)
        RatingRun.objects.filter(pk=run.pk).update(is_published=True)
        publish(RATINGS_TOPIC)
    with write_transaction():
        RatingRun.objects.filter(pk__lt=run.pk, is_published=False).delete()
