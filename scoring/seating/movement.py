"""Renumbers each round's tables, so that players move around the room."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from random import Random

from .rounds import Round, count_repeats, swapped

# The search is limited by exchanges considered, not by time, so that a seed gives the same plan everywhere.
EFFORT = 60_000
MOVE_EFFORT = 20


def most_visits(rounds: int, tables: int) -> int:
    """How often a player may sit at one table."""
    return ceil(rounds / tables) + 1


def spread_over_tables(rounds: Sequence[Round], *, played: Sequence[Round], random: Random) -> list[Round]:
    """Exchanges tables within rounds until nobody is past `most_visits`, unless played rounds prevent it."""
    if not rounds:
        return []
    search = _Search(rounds, played, random)
    search.exchange_tables()
    if not played:
        search.exchange_players()
    return search.rounds


class _Search:
    """A visit past the bound costs its weight. The weight grows while no exchange gets rid of the visit."""

    def __init__(self, rounds: Sequence[Round], played: Sequence[Round], random: Random) -> None:
        self.rounds, self.random = [list(tables) for tables in rounds], random
        width = max(map(len, (*played, *rounds)))
        self.bound = most_visits(len(played) + len(rounds), len(rounds[0]))
        self.visits: defaultdict[int, list[int]] = defaultdict(lambda: [0] * width)
        self.weights: defaultdict[int, list[int]] = defaultdict(lambda: [1] * width)
        self.effort = 0
        for tables in (*played, *rounds):
            for number, table in enumerate(tables):
                self._count(table, number, 1)

    def exchange_tables(self) -> None:
        places = [(tables, number) for tables in self.rounds for number in range(len(tables))]
        while self.effort < EFFORT and (crowded := [place for place in places if self._too_often(*place)]):
            self.random.shuffle(crowded)
            for tables, number in crowded:
                if self._too_often(tables, number):
                    self._move(tables, number)

    def exchange_players(self) -> None:
        """The last resort, since it changes who meets. No numbering fits some plans for two tables."""
        for tables in self.rounds:
            for here in range(len(tables)):
                for player in self._too_often(tables, here):
                    self._move_player(tables, here, player)

    def _too_often(self, tables: Round, number: int) -> list[int]:
        return [player for player in tables[number] if self.visits[player][number] > self.bound]

    def _move(self, tables: Round, here: int) -> None:
        self.effort += len(tables) + MOVE_EFFORT
        change, _, there = min(
            (
                self._change(tables[here], here, there) + self._change(other, there, here),
                self.random.random(),
                there,
            )
            for there, other in enumerate(tables)
            if there != here
        )
        if change >= 0:
            for player in self._too_often(tables, here):
                self.weights[player][here] += 1
        if change <= 0:
            changed = list(tables)
            changed[here], changed[there] = tables[there], tables[here]
            self._replace(tables, changed, here, there)

    def _move_player(self, tables: Round, here: int, player: int) -> None:
        def repeats_after(there: int, other: int) -> int:
            return count_repeats(
                swapped(each, player, other) if each is tables else each for each in self.rounds
            )

        choices = [
            (there, other)
            for there, table in enumerate(tables)
            for other in table
            if max(self.visits[player][there], self.visits[other][here]) < self.bound
        ]
        if choices:
            there, other = min(choices, key=lambda choice: repeats_after(*choice))
            self._replace(tables, swapped(tables, player, other), here, there)

    def _replace(self, tables: Round, changed: Round, *numbers: int) -> None:
        for number in numbers:
            self._count(tables[number], number, -1)
            self._count(changed[number], number, 1)
        tables[:] = changed

    def _change(self, table: list[int], source: int, target: int) -> int:
        change = 0
        for player in table:
            visits, weights = self.visits[player], self.weights[player]
            change += weights[target] * (visits[target] >= self.bound)
            change -= weights[source] * (visits[source] > self.bound)
        return change

    def _count(self, table: list[int], number: int, visits: int) -> None:
        for player in table:
            self.visits[player][number] += visits
