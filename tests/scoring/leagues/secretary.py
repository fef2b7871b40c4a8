"""Runs a league through the API, and speaks of players by name."""

from parlour.jobs.runner import run_due
from parlour.members.models import Player


def player_id(name):
    return str(Player.objects.get_or_create(name=name)[0].pk)


def refusal(response):
    return response.status_code, response.json()["code"]


class Secretary:
    def __init__(self, caller):
        self.api = caller

    def season(self, *, is_public=False, name="Spring", **terms):
        league = self.api.create("leagues/", name="Friday League", is_public=is_public)
        return self.api.create("seasons/", league=league["id"], name=name, **terms)["id"]

    def paper(self, season, date="2020-03-06", **nets):
        """`paper(season, Mina=30, Jun=-30)`"""
        return self.api.create("results/", season=season, date=date, scores=self.scores(**nets))["id"]

    def scores(self, **nets):
        return [{"player": player_id(name), "score": net} for name, net in nets.items()]

    def adjust(self, season, name, points, reason="Late"):
        asked = {"season": season, "player": player_id(name), "points": points, "reason": reason}
        return self.api.create("adjustments/", **asked)["id"]

    def team(self, season, name, *members, **options):
        members = list(map(player_id, members))
        return self.api.create("teams/", season=season, name=name, members=members, **options)["id"]

    def merge(self, duplicate, kept):
        return self.api.post("merges/", {"duplicate": player_id(duplicate), "kept": player_id(kept)})

    def do(self, path, **body):
        response = self.api.post(path, body)
        assert response.status_code == 200, response.json()
        return response.json()

    def standings(self, season):
        return self.api.read(f"seasons/{season}/standings/")["results"]

    def column(self, season, figure="points"):
        return {row["player"]["name"]: row[figure] for row in self.standings(season)}

    def team_points(self, season):
        rows = self.api.read(f"seasons/{season}/team-standings/")["results"]
        return {row["team"]["name"]: row["points"] for row in rows}

    def ratings(self, figure="rating"):
        run_due()
        return {row["player"]["name"]: row[figure] for row in self.api.read("ratings/")["results"]}

    def statistics(self, name):
        return self.api.read(f"players/{player_id(name)}/statistics/")
