"""Reads the tables' present state, and a club night's results and leaders."""

from collections import Counter
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Q, QuerySet

from parlour.club.selectors import current_club
from parlour.members.devices import paired_devices
from parlour.members.models import Player
from scoring.engine.places import places
from scoring.ledger.state import Status
from scoring.matches.frozen import load_frozen
from scoring.matches.models import Match
from scoring.matches.selectors import open_matches, recent_matches
from scoring.tables.models import Table

STALLED_AFTER = timedelta(minutes=20)


class TableState(StrEnum):
    FREE = "free"
    PLAYING = "playing"
    STALLED = "stalled"


class FloorTable(NamedTuple):
    table: Table
    match: Match | None
    tablet_seen_at: datetime | None

    def state_at(self, now: datetime) -> TableState:
        if self.match is None:
            return TableState.FREE
        return TableState.STALLED if now - self.match.updated_at >= STALLED_AFTER else TableState.PLAYING


class Leader(NamedTuple):
    rank: int
    player: Player
    matches: int
    net: int


def floor_tables() -> list[FloorTable]:
    """Returns every table in use, and any retired one on which a match was left open."""
    matches = {match.table_id: match for match in open_matches()}
    # If a table has several tablets, the one seen last overwrites the others.
    seen = dict(paired_devices().order_by("last_seen_at").values_list("table_id", "last_seen_at"))
    tables = Table.objects.filter(Q(is_retired=False) | Q(pk__in=matches))
    return [FloorTable(table, matches.get(table.pk), seen.get(table.pk)) for table in tables]


def results_of(night: date) -> QuerySet[Match]:
    """Returns the finished matches that began on this club night, the last to end first."""
    start, end = current_club().span_of(night)
    begun = recent_matches().filter(started_at__gte=start, started_at__lt=end)
    return begun.filter(status=Status.FINISHED).order_by("-ended_at", "id")


def leaders_of(night: date) -> list[Leader]:
    """Ranks everyone who has a result that night by their total gain or loss."""
    results = list(results_of(night).values_list("credited", "totals", "frozen_rules"))
    ids = {player for credited, _totals, _rules in results for player in credited}
    people = Player.objects.filter(pk__in=ids).select_related("merged_into")
    person_by_id = {str(player.pk): player.merged_into or player for player in people}
    nets: Counter[Player] = Counter()
    played: Counter[Player] = Counter()
    for credited, totals, rules in results:
        for player_id, total in zip(credited, totals, strict=True):
            nets[person_by_id[player_id]] += total - load_frozen(rules).rules.settings.starting_stack
            played[person_by_id[player_id]] += 1
    order = sorted(nets, key=lambda player: (-nets[player], player.label, player.pk))
    ranks = places([nets[player] for player in order])
    return [
        Leader(rank, player, played[player], nets[player]) for rank, player in zip(ranks, order, strict=True)
    ]
