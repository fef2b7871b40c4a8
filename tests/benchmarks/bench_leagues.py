"""Standings and rating rebuilds as a club's history grows, and a table saving deals beside a rebuild."""

import json

from tests.benchmarks.bench_import import LARGE, SMALL, club, save_times_ms, saves_beside
from tests.benchmarks.harness import Ratio

FEW = 1000
TERMS = {"ranks_by": "both", "rank_points": [15, 5, -5, -15], "net_weight": 0.001, "tie_breaks": ["firsts"]}


def run(server, call):
    return json.loads(server.shell(f"from tests.benchmarks.league_history import *; {call}") or "null")


def growth(name, figures, key, unit, *, at_most=12):
    (few, before), (many, after) = figures.items()
    name = f"{name}, {many:,} against {few:,} matches"
    return Ratio(name=name, measured=after[key], baseline=before[key], unit=unit, at_most=at_most)


def saves_beside_a_rebuild(server):
    return saves_beside(
        "a rebuild",
        server,
        lambda: save_times_ms(server, lambda _: not server.api.read("ratings/")["results"]),
        at_most=0.1,
        prepare=lambda: run(server, "queue_a_whole_rebuild()"),
    )


def measure():
    with club() as (server, season):
        server.api.patch(f"seasons/{season}/", json=TERMS).raise_for_status()
        standings = {matches: run(server, f"report_standings({matches})") for matches in (FEW, SMALL)}
        yield growth("standings' queries", standings, "queries", "queries", at_most=1)
        yield growth("standings' time", standings, "ms", "CPU ms")
        ratings = {matches: run(server, f"report_ratings({matches})") for matches in (SMALL, LARGE)}
        yield growth("rating rebuild's time", ratings, "s", "CPU s")
        yield growth("rating rebuild's memory", ratings, "mb", "MB")
        yield saves_beside_a_rebuild(server)
