"""The half of `bench_leagues` that runs on the club's database, through `parlour shell`."""

import json
import time
import tracemalloc
from datetime import date, timedelta
from random import Random

from django.db import connection
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext

from parlour.members.models import Player
from scoring.leagues.changes import history_changed
from scoring.leagues.models import Batch, Rating, RatingRun, Result, Season
from scoring.leagues.ratings.rebuild import rebuild_ratings
from scoring.leagues.results.batches import PastMatch, add_to_batch
from scoring.leagues.standings.selectors import standings

PLAYERS = 100
MATCHES_A_NIGHT = 20
MATCHES_A_WRITE = 1000


def grow_to(matches):
    """Queues no job, so that the server stays idle."""
    if not Player.objects.exists():
        Player.objects.bulk_create(Player(name=f"Member {number}") for number in range(PLAYERS))
    players, random = list(Player.objects.order_by("name").values_list("pk", flat=True)), Random(matches)
    batch = Batch.objects.create(season=Season.objects.get(), is_published=True)

    def past_match(number):
        nets = [(player, random.randrange(-3000, 3000, 20)) for player in random.sample(players, 4)]
        return PastMatch(date(2010, 1, 1) + timedelta(number // MATCHES_A_NIGHT), number, "", nets)

    for first in range(Result.objects.count(), matches, MATCHES_A_WRITE):
        add_to_batch(batch=batch, matches=map(past_match, range(first, first + MATCHES_A_WRITE)))


def cpu_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def report_standings(matches):
    grow_to(matches)
    season = Season.objects.get()
    with CaptureQueriesContext(connection) as queries:
        assert sum(row.record.matches for row in standings(season)) == 4 * matches
    least_s = min(cpu_seconds(lambda: standings(season)) for _ in range(15))
    print(json.dumps({"ms": least_s * 1000, "queries": len(queries)}))


def report_ratings(matches):
    def rebuild():
        RatingRun.objects.all().delete()
        rebuild_ratings(lambda done, total: None)
        assert Rating.objects.aggregate(all=Sum("matches"))["all"] == 4 * matches

    grow_to(matches)
    seconds = cpu_seconds(rebuild)
    tracemalloc.start()
    rebuild()
    print(json.dumps({"s": seconds, "mb": tracemalloc.get_traced_memory()[1] / 2**20}))


def queue_a_whole_rebuild():
    RatingRun.objects.all().delete()
    history_changed()
