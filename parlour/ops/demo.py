"""A made-up club to look around in, entered through the same services as a real one."""

import secrets
import tomllib
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from decimal import Decimal
from random import Random
from typing import Any
from uuid import uuid4

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from parlour.club.selectors import club_day, current_club
from parlour.club.services import update_club
from parlour.core.db import write_transaction
from parlour.core.paths import data_file
from parlour.members.accounts import create_owner
from parlour.members.actors import Actor
from parlour.members.models import Player
from parlour.members.players import add_player
from scoring.floor.walk_ins import add_walk_in
from scoring.leagues.models import Team
from scoring.leagues.results.batches import PastMatch, add_to_batch, open_batch, publish_batch
from scoring.leagues.seasons.admission import season_by_default
from scoring.leagues.seasons.services import add_league, add_season
from scoring.leagues.seasons.teams import save_team
from scoring.ledger.entry import Kind
from scoring.ledger.state import Status
from scoring.matches.models import Match
from scoring.matches.starting import start_match
from scoring.matches.writing import Write, write_to_match
from scoring.tables.models import Table
from scoring.tables.services import add_table

from .backups.restore import is_empty
from .demo_nights import announce_night, hold_tournament
from .demo_puzzles import play_puzzles
from .first_run import table_name
from .prepare import one_process_at_a_time

USERNAME = "demo"
DEAL_TAKES = timedelta(minutes=14)


def offer_demo() -> str:
    """Fill the database if it is empty, and say how to get in."""
    with one_process_at_a_time():
        if not is_empty():
            return _("The database is not empty, so --demo has left it as it was.")
        password = "-".join(secrets.token_hex(2) for _group in range(3))
        fill(password=password)
    way_in = _("This is a made-up club. Sign in as %(username)s with the password %(password)s")
    return way_in % {"username": USERNAME, "password": password}


def fill(*, password: str) -> None:
    seed = tomllib.loads(data_file("seeds", "demo.toml").read_text(encoding="utf-8"))
    chance = Random(seed["seed"])  # noqa: S311 - the same club every time.
    with write_transaction():
        update_club(name=seed["name"][get_language()])
        owner = create_owner(username=USERNAME, password=password)
        players = [add_player(name=name)[0] for name in seed["players"]]
        owner.player = players[0]
        owner.save(update_fields=["player"])
        tables = [
            add_table(name=table_name(number), preset=table["preset"], rules=table.get("rules"))
            for number, table in enumerate(seed["tables"], start=1)
        ]
        _add_league(seed, players, chance)
        evening = Evening(Actor(account=owner), chance, seed)
        for days_ago, hour in seed["friendlies"]:
            began = datetime.combine(club_day() - timedelta(days=days_ago), time(hour), current_club().zone)
            evening.play(tables[0], [players[0], *chance.sample(players[1:], 3)], deals=None, began=began)
        hold_tournament(seed["tournament"], players, tables, by=evening.by, play=evening.play_on)
        announce_night(seed["coming_night"], players[1:], tables)
        for table in tables:
            evening.play(table, chance.sample(players, 4), deals=None)
        play_puzzles(players[1 : 1 + seed["puzzle_players"]], chance)
        for name in seed["walk_ins"]:
            add_walk_in(name=name)
        players.reverse()
        for table, plan in zip(tables, seed["tables"], strict=True):
            if "deals_so_far" in plan:
                evening.play(table, [players.pop() for _seat in range(4)], deals=plan["deals_so_far"])


def _add_league(seed: dict[str, Any], players: Sequence[Player], chance: Random) -> None:
    """Add a league whose earlier weeks are entered as paper results."""
    days = [club_day() - timedelta(weeks=weeks) for weeks in range(seed["past_weeks"], 0, -1)]
    ids = [player.pk for player in players]
    season = add_season(
        league=add_league(name=seed["league"][get_language()], is_public=True),
        name=seed["season"][get_language()],
        starts=days[0],
        roster=ids,
        rank_points=[Decimal(points) for points in seed["rank_points"]],
    )
    teams = seed["teams"][get_language()]
    for number, name in enumerate(teams):
        save_team(team=Team(season=season), name=name, members=ids[number :: len(teams)])
    matches: list[PastMatch] = []
    for day in days:
        present = chance.sample(ids, 12)
        for first in range(0, len(present), 4):
            nets = [2 * round(chance.gauss(0, 350)) for _player in range(3)]
            scores = list(zip(present[first : first + 4], [*nets, -sum(nets)], strict=True))
            matches.append(PastMatch(day, len(matches), f"demo-{len(matches)}", scores))
    batch = open_batch(season_id=season.pk)
    add_to_batch(batch=batch, matches=matches)
    publish_batch(batch=batch)


class Evening:
    def __init__(self, by: Actor, chance: Random, seed: dict[str, Any]) -> None:
        self.by, self.chance, self.seed = by, chance, seed

    def play(
        self, table: Table, players: Sequence[Player], *, deals: int | None, began: datetime | None = None
    ) -> None:
        """Play so many deals, or with None an East-only match to its end. One that `began` is a friendly."""
        match, _is_new = start_match(
            by=self.by,
            table_id=table.pk,
            player_ids=[player.pk for player in players],
            rules={} if deals else {"rounds": 1},
            choose_season=(lambda match: None) if began else season_by_default,
        )
        self.play_on(match, began, deals)

    def play_on(self, match: Match, began: datetime | None, deals: int | None = None) -> None:
        if began:
            match.started_at = began
            match.save(update_fields=["started_at"])
        while match.status == Status.PLAYING and match.version != deals:
            played = {"played_at": (began + DEAL_TAKES * (match.version + 1)).isoformat()} if began else {}
            write = Write(id=uuid4(), version=match.version, kind=Kind.DEAL, body=self._deal() | played)
            match = write_to_match(match_id=match.pk, write=write, by=self.by).snapshot.match

    def _deal(self) -> dict[str, Any]:
        [outcome] = self.chance.choices(["ron", "tsumo", "draw"], [6, 3, 1])
        if outcome == "draw":
            return {"outcome": outcome}
        winner, discarder, *_others = seats = self.chance.sample("ESWN", 4)
        hands = {seat: {"items": self.chance.choice(self.seed["losing_hands"])} for seat in seats}
        hands[winner] = {"items": self.chance.choice(self.seed["winning_hands"])}
        deal = {"outcome": outcome, "winner": winner, "hands": hands}
        return deal | {"discarder": discarder} if outcome == "ron" else deal
