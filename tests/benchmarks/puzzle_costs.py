"""Runs on a server's database, and times whole requests through Django in this thread."""

import json
import time
from datetime import date
from functools import partial
from random import Random
from statistics import median
from uuid import uuid4

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.daily.models import Day, Result
from parlour.members.models import Player
from tests.benchmarks.harness import cpu_microseconds
from tests.games.play import solution

GAMES = 100
FEW, MANY = 1000, 10_000


def report(token):
    client = Client(headers={"Authorization": f"Token {token}", "Host": "localhost"})

    def ask(method, path, body=None):
        response = getattr(client, method)(f"/api/v1/{path}", body, content_type="application/json")
        assert response.status_code == (201 if method == "post" else 200), response.content
        return response

    print(json.dumps([checking(ask), *ranking(ask)]))


def checking(ask):
    tries = [ask("post", "games/shisen/tries/", {}).json() for _ in range(GAMES)]
    # Each is quicker than the last, so each replaces the member's best: the dearest case.
    bodies = [json.dumps({"moves": solution(each, every_ms=GAMES - n)}) for n, each in enumerate(tries)]
    time.sleep(40 * GAMES / 1000)  # The server's clock must have seen the slowest game through.
    games = [
        partial(ask, "post", f"games/shisen/tries/{each['id']}/result/", body)
        for each, body in zip(tries, bodies, strict=True)
    ]
    checked, bare = cpu_microseconds(games, [partial(ask, "get", "me/")] * GAMES, rounds=1, turn=5)
    return {
        "name": "Checking and ranking a cleared board / GET me/",
        "measured": median(checked),
        "baseline": median(bare),
        "unit": "µs",
        "at_most": 5,
    }


def ranking(ask):
    players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(MANY))
    days = [day_with(players[:count], date(2020, 1, n)) for n, count in enumerate((FEW, MANY), start=1)]
    reads = [partial(ask, "get", f"games/twenty-one/ranking/?date={day}") for day in days]
    few, many = map(median, cpu_microseconds(*([read] * 10 for read in reads), rounds=3, turn=2))
    name = f"A day's ranking with {MANY:,} players / with {FEW:,}"
    yield {"name": name, "measured": many, "baseline": few, "unit": "µs", "at_most": MANY / FEW}
    few, many = map(queries_of, reads)
    yield {"name": name, "measured": many, "baseline": few, "unit": "queries", "at_most": 1}


def day_with(players, on):
    day, chance = Day.objects.create(date=on), Random(1)
    totals = [chance.randint(50, 400) for _ in players]
    Result.objects.bulk_create(
        Result(
            id=uuid4(),
            puzzle="twenty-one",
            day=day,
            player=player,
            merit=total,
            facts={"total": total, "busts": 0, "stage": 3, "cleared": False},
            achieved_at=timezone.now(),
            counts=True,
        )
        for player, total in zip(players, totals, strict=True)
    )
    return day


def queries_of(read):
    with CaptureQueriesContext(connection) as queries:
        read()
    return len(queries)
